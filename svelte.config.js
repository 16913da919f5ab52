import adapter from '@sveltejs/adapter-static';

// The tests build the site more than once, each into a folder of its own.
const site = process.env.BUILD_DIR ?? 'build';

/** `hence`, `/hence` and `/hence/` all mean the same sub-path. */
const base = (process.env.BASE_PATH ?? '')
  .split('/')
  .filter(Boolean)
  .map((folder) => `/${folder}`)
  .join('');

/** @type {import('@sveltejs/kit').Config} */
export default {
  // The root component that SvelteKit generates is not ours to mend.
  compilerOptions: { warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter: adapter({ pages: site, assets: site, fallback: '404.html' }),
    // With relative paths, a first visit by deep link would register the wrong service worker.
    paths: { base, relative: false },
    serviceWorker: { register: false },
    typescript: {
      config(config) {
        config.include = config.include.filter((pattern) => !/\/tests?\//.test(pattern));
        config.include.push('../workers/**/*.ts', '../scripts/**/*.ts');
      },
    },
  },
};
