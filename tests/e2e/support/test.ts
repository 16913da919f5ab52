import { test as plain, expect } from '@playwright/test';
import { listen, siteHandler, type Site } from '../../../scripts/site-server';

/** Each test has a server of its own, which it may stop, and fails on any error in the page. */
export const test = plain.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await listen(siteHandler('build'));
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };
