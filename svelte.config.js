import { createHash } from 'node:crypto';
import adapter from '@sveltejs/adapter-static';

// The tests build the site more than once, each into a folder of its own.
const site = process.env.BUILD_DIR ?? 'build';

/** `hence`, `/hence` and `/hence/` all mean the same sub-path. */
const base = (process.env.BASE_PATH ?? '')
  .split('/')
  .filter(Boolean)
  .map((folder) => `/${folder}`)
  .join('');

/** The one inline style: Kit's, on the element that announces a change of page. */
const ANNOUNCER_STYLE =
  'position: absolute; left: 0; top: 0; clip: rect(0 0 0 0); clip-path: inset(50%); overflow: hidden; white-space: nowrap; width: 1px; height: 1px';
const announcerHash = createHash('sha256').update(ANNOUNCER_STYLE).digest('base64');

/** @type {import('@sveltejs/kit').Config} */
export default {
  // The root component that SvelteKit generates is not ours to mend.
  compilerOptions: { warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter: adapter({ pages: site, assets: site, fallback: '404.html' }),
    // With relative paths, a first visit by deep link would register the wrong service worker.
    paths: { base, relative: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        'script-src': ['self'],
        'worker-src': ['self'],
        'connect-src': ['self'],
        'manifest-src': ['self'],
        'font-src': ['self'],
        'img-src': ['self', 'blob:', 'data:'],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-hashes', `sha256-${announcerHash}`],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
    serviceWorker: { register: false },
    typescript: {
      config(config) {
        config.include = config.include.filter((pattern) => !/\/tests?\//.test(pattern));
        config.include.push('../workers/**/*.ts', '../scripts/**/*.ts');
      },
    },
  },
};
