import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter({ fallback: '404.html' }),
    typescript: {
      config(config) {
        config.include = config.include.filter((pattern) => !/\/tests?\//.test(pattern));
        config.include.push('../workers/**/*.ts', '../scripts/**/*.ts');
      },
    },
  },
};
