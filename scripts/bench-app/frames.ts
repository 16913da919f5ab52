import type { Locator, Page } from '@playwright/test';
import { corpusRows, hasCorpus } from '../../tests/support/corpus';
import { onPhone, type Figure, type Stage } from './stage';

const IDLE_MS = 3000;
const SOLVING_MS = 10_000;
const GENERATIONS = 3;
const LEAST_SHARE = 0.9;

/** What the page counts while something is on it. */
interface Tally {
  frames: number;
  milliseconds: number;
  longTasks: number;
}

interface Watched {
  tally: Promise<Tally>;
}

export async function frameFigures(stage: Stage): Promise<Figure[]> {
  if (!hasCorpus) console.error('The 25×25 row is skipped: it needs the corpus in CORPUS_DIR.');
  const solving = hasCorpus ? [await onPhone(stage, whileSolving)] : [];
  const generating: [Tally, Tally][] = [];
  for (let run = 0; run < GENERATIONS; run++)
    generating.push(await onPhone(stage, whileGenerating));
  return [
    ...solving.map((tallies) => figure('the hardest 25×25 Sudoku is solved', [tallies])),
    figure('a hard 64×64 0hh1 is generated', generating),
  ];
}

/** The hardest is taken to be the sparsest of those that the corpus's own solver left open. */
async function whileSolving(page: Page): Promise<[Tally, Tally]> {
  const blanks = (line: string): number => line.split('.').length;
  const [hardest] = corpusRows('sudoku/25x25.tsv')
    .filter(({ status }) => status === 'unknown')
    .map(({ puzzle }) => puzzle)
    .sort((a, b) => blanks(b) - blanks(a));
  await page.goto(`solve/#sudoku/${hardest}`);
  // The page is idle only once its own check has given up.
  await page.getByText('too hard to check').waitFor({ timeout: 300_000 });
  return idleAndBusy(page, page.getByRole('button', { name: 'Solve', exact: true }));
}

async function whileGenerating(page: Page): Promise<[Tally, Tally]> {
  await page.goto('play/');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('radio', { name: '0hh1' }).check();
  await page.getByRole('radio', { name: 'Larger' }).check();
  await page.getByRole('combobox', { name: 'Larger size' }).selectOption('64');
  await page.getByRole('radio', { name: 'Hard' }).check();
  return idleAndBusy(page, page.getByRole('button', { name: 'Start' }));
}

async function idleAndBusy(page: Page, start: Locator): Promise<[Tally, Tally]> {
  const tally = (): Promise<Tally> => page.evaluate(() => (window as unknown as Watched).tally);
  await page.evaluate(watch, { selector: 'body', limit: IDLE_MS });
  const idle = await tally();
  await page.evaluate(watch, { selector: '[role="progressbar"]', limit: SOLVING_MS });
  await start.click();
  return [idle, await tally()];
}

/** Counts from when an element appears until it goes, the address changes or `limit` has passed. */
function watch({ selector, limit }: { selector: string; limit: number }): void {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const longTasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const { href } = location;

  (window as unknown as Watched).tally = (async () => {
    while (!document.querySelector(selector)) await nextFrame();
    const start = await nextFrame();
    let [frames, end] = [0, start];
    while (end - start < limit) {
      const now = await nextFrame();
      if (!document.querySelector(selector) || location.href !== href) break;
      [frames, end] = [frames + 1, now];
    }
    // The task of the click that started the work counts too.
    const during = [...longTasks, ...observer.takeRecords()].filter((task) => task.startTime < end);
    observer.disconnect();
    return { frames, milliseconds: end - start, longTasks: during.length };
  })();
}

function figure(work: string, runs: readonly [idle: Tally, busy: Tally][]): Figure {
  const total = (part: 0 | 1, field: keyof Tally): number =>
    runs.reduce((sum, run) => sum + run[part][field], 0);
  const rate = (part: 0 | 1): number =>
    (1000 * total(part, 'frames')) / total(part, 'milliseconds');
  const [share, longTasks] = [rate(1) / rate(0), total(1, 'longTasks')];
  const seconds = (total(1, 'milliseconds') / 1000).toFixed(1);
  return {
    work: `frame rate while ${work}`,
    measured: `${share.toFixed(2)} of idle (${rate(0).toFixed(0)} a second) over ${seconds} s, ${longTasks} long tasks`,
    target: `${LEAST_SHARE}, no long task`,
    met: share >= LEAST_SHARE && longTasks === 0,
  };
}
