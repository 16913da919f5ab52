import type { Page } from '@playwright/test';
import type { LibraryPuzzle } from '../../src/lib/storage/library/records';
import { collectionOf, numberedClues, openWith, wonGame } from '../../tests/support/records';
import { onPhone, type Figure, type Stage } from './stage';

const PUZZLES = 100_000;
const GAMES = 10_000;
const MS_BETWEEN_GAMES = 3 * 3_600_000;
/** What browsers call a long task, and so the least that they report. */
const LONG_TASK_MS = 50;
const SCROLLED_FRAMES = 120;

interface Watched {
  longTasks: number[];
}

/** The library and the statistics on a device that holds all that one import may. */
export function libraryFigures(stage: Stage): Promise<Figure[]> {
  return onPhone(stage, async (page) => {
    const games = Array.from({ length: GAMES }, (_, at) =>
      wonGame(Date.now() - at * MS_BETWEEN_GAMES, { clues: numberedClues(at) }),
    );
    const puzzles = Array.from({ length: PUZZLES }, (_, at): LibraryPuzzle => {
      const { game, clues, grade } = wonGame(0, { clues: numberedClues(at) });
      return { game, clues, grade, status: 'unique', solution: clues.replaceAll('.', '1') };
    });
    await openWith(page, '', { games, ...collectionOf('Many', puzzles) });
    await page.getByRole('link', { name: 'Calendar' }).waitFor();
    await page.evaluate(watchLongTasks);

    const follow = (name: string): Promise<void> =>
      page.locator('a', { hasText: name }).dispatchEvent('click');
    const shown = (text: string): Promise<void> => page.getByText(text).first().waitFor();
    return [
      await timed(page, 'Open the library: 100,000 puzzles, 10,000 games', async () => {
        await follow('Library');
        await shown('10,000 of 100,000 solved');
      }),
      await timed(page, 'List the 100,000', async () => {
        await follow('Many');
        await shown('100,000 puzzles');
      }),
      await timed(page, 'Filter them', async () => {
        await page.locator('[aria-label="State"]').selectOption('new');
        await shown('90,000 of 100,000 puzzles');
      }),
      await timed(page, `Scroll them for ${SCROLLED_FRAMES} frames, a row a frame`, () =>
        page.evaluate(scrollFor, SCROLLED_FRAMES),
      ),
      await timed(page, 'Open the statistics of 10,000 games', async () => {
        await follow('Stats');
        await shown('Time played');
      }),
    ];
  });
}

async function timed(page: Page, work: string, run: () => Promise<void>): Promise<Figure> {
  const started = performance.now();
  await run();
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const tasks = await page.evaluate(async () => {
    await new Promise((resolve) => requestIdleCallback(resolve));
    return (window as unknown as Watched).longTasks.splice(0);
  });
  const longest = tasks.length > 0 ? `longest task ${Math.max(...tasks)} ms` : 'no long task';
  const target = `no task over ${LONG_TASK_MS} ms`;
  return { work, measured: `${seconds} s, ${longest}`, target, met: tasks.length === 0 };
}

function watchLongTasks(): void {
  const { longTasks } = Object.assign<object, Watched>(window, { longTasks: [] });
  new PerformanceObserver((list) => {
    longTasks.push(...list.getEntries().map((entry) => entry.duration));
  }).observe({ type: 'longtask' });
}

async function scrollFor(frames: number): Promise<void> {
  const row = document.querySelector('main li')?.clientHeight ?? 0;
  for (let frame = 0; frame < frames; frame++) {
    scrollBy(0, row);
    await new Promise(requestAnimationFrame);
  }
}
