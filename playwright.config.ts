import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // No test measures time: the limits only end a hang.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    // Precaching the site for every test is slow. The tests of offline use switch it on.
    serviceWorkers: 'block',
  },
});
