import { test as plain, expect, type BrowserContext } from '@playwright/test';
import { listen, siteHandler, type Site } from '../../../scripts/site-server';

/** Each test has a server of its own, which it may stop, and fails on any of `faultsIn`. */
export const test = plain.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await listen(siteHandler('build'));
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context, site }, use) => {
    const faults = faultsIn(context, site);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Collects uncaught errors, breaches of the security policy and requests to other origins. */
export function faultsIn(context: BrowserContext, site: Site) {
  const faults: string[] = [];
  context.on('weberror', (event) => faults.push(event.error().stack ?? event.error().message));
  context.on('console', (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, origin, href } = new URL(request.url());
    if (protocol !== 'data:' && origin !== new URL(site.url).origin) faults.push(href);
  });
  return faults;
}

export { expect };
