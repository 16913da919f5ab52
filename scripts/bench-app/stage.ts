import type { Browser, Page } from '@playwright/test';
import type { Site } from '../site-server';

/** The built app, served and ready to open. */
export interface Stage {
  readonly browser: Browser;
  readonly site: Site;
}

/** One line of the table. */
export interface Figure {
  readonly work: string;
  readonly measured: string;
  /** Both are absent from a line that is only there for comparison. */
  readonly target?: string;
  readonly met?: boolean;
}

/** Runs `measure` on a phone-sized page with an empty profile. */
export async function onPhone<Result>(
  { browser, site }: Stage,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({
    baseURL: site.url,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  // tsx wraps named functions in a helper, which the functions sent to the page then lack.
  await context.addInitScript('globalThis.__name = (target) => target');
  try {
    return await measure(await context.newPage());
  } finally {
    await context.close();
  }
}
