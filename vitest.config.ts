import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  test: {
    include: ['tests/{unit,corpus}/**/*.test.ts'],
    globalSetup: 'tests/support/corpus-notice.ts',
    // The engine is pure, so test files can share its compiled, warmed-up modules.
    isolate: false,
    // No test measures time: the limit only ends a hang.
    testTimeout: process.env.CORPUS_WHOLE ? 0 : 180_000,
    hookTimeout: 180_000,
  },
});
