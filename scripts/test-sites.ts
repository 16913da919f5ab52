/** The second site that the browser tests need: the same app, under a base path. */
export const NESTED = { folder: '.cache/nested-site', base: '/games/hence' };
