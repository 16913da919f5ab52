import { chromium } from '@playwright/test';
import { chromiumOptions } from '../chromium';
import { listen, siteHandler } from '../site-server';
import { frameFigures } from './frames';
import { libraryFigures } from './library';
import { moveFigures } from './moves';
import type { Figure, Stage } from './stage';
import { weightFigures } from './weight';

const GROUPS: Readonly<Record<string, (stage: Stage) => Promise<Figure[]>>> = {
  weight: weightFigures,
  moves: moveFigures,
  frames: frameFigures,
  library: libraryFigures,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = names.find((name) => !(name in GROUPS));
if (unknown) {
  console.error(`There is no group "${unknown}". The groups: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

const site = await listen(siteHandler('build'));
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(
    `Chromium ${browser.version()}\n\n| work | measured | target | met |\n|---|---|---|---|`,
  );
  for (const name of names) {
    for (const { work, measured, target, met } of await GROUPS[name]({ browser, site })) {
      const verdict = target === undefined ? '|' : `${target} | ${met ? 'yes' : 'no'}`;
      console.log(`| ${work} | ${measured} | ${verdict} |`);
    }
  }
} finally {
  await browser.close();
  await site.stop();
}
