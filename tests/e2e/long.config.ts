import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

/** Runs the tests that have a long form in it. */
export default defineConfig(usual, { testDir: '.', timeout: 0, metadata: { long: true } });
