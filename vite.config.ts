import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import about from './package.json' with { type: 'json' };
import { offlineApp } from './scripts/offline-app.ts';
import svelteConfig from './svelte.config.js';

export default defineConfig({
  plugins: [sveltekit(), offlineApp(`${svelteConfig.kit?.paths?.base}/`)],
  // V8 folds the solvers' tables into their loops only while they stay `const`.
  define: { APP_VERSION: JSON.stringify(about.version) },
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox114'],
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { fs: { allow: ['workers'] } },
});
