import { rmSync } from 'node:fs';
import { listen, siteHandler } from '../../scripts/site-server';
import type { Driver } from './driver';
import { firefox } from './firefox';
import { JOURNEY } from './journey';
import { Visitor } from './visitor';
import { webkit } from './webkit';

const BROWSERS: Record<string, () => Promise<Driver>> = { firefox, webkit };

async function travel(name: string) {
  if (!(name in BROWSERS)) throw new Error(`There is no ${name}: choose firefox or webkit.`);
  const driver = await BROWSERS[name]();
  const site = await listen(siteHandler('build'));
  const folder = `.cache/browsers/${name}`;
  rmSync(folder, { recursive: true, force: true });
  const visitor = new Visitor(driver, site.url, folder);
  console.log(`${driver.version}, with screenshots in ${folder}`);
  try {
    for (const [stage, run] of JOURNEY) {
      await run(visitor, site);
      await visitor.expectNoFaults();
      console.log(`  ✓ ${stage}`);
    }
  } catch (error) {
    await visitor.shoot('failed').catch(() => undefined);
    throw error;
  } finally {
    await Promise.all([site.stop(), driver.close()]);
  }
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BROWSERS)) {
  await travel(name).catch((error) => {
    console.error(`  ✗ ${name}:`, error);
    process.exitCode = 1;
  });
}
