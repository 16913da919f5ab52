import { gzipSync } from 'node:zlib';
import { onPhone, type Figure, type Stage } from './stage';

const MOST_KILOBYTES = 110;

/** All the JavaScript that a first visit to the home page fetches until it falls idle. */
export function weightFigures(stage: Stage): Promise<Figure[]> {
  return onPhone(stage, async (page) => {
    const bodies: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) bodies.push(response.body());
    });
    await page.goto('', { waitUntil: 'networkidle' });
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
    return [
      {
        work: 'JavaScript on the first page, gzipped',
        measured: `${kilobytes.toFixed(0)} KB`,
        target: `${MOST_KILOBYTES} KB`,
        met: kilobytes <= MOST_KILOBYTES,
      },
    ];
  });
}
