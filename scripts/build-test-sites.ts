import { execFileSync } from 'node:child_process';
import { NESTED } from './test-sites';

// The plain site comes last, so that .svelte-kit is left as a plain build leaves it.
for (const { folder, base } of [NESTED, { folder: 'build', base: '' }]) {
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'], {
    env: { ...process.env, BUILD_DIR: folder, BASE_PATH: base },
    stdio: 'inherit',
  });
}
