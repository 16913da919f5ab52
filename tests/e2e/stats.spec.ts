import { readFile } from 'node:fs/promises';
import { openWith, wonGame } from '../support/records';
import { button, expectAccessible, openPuzzle, playRight, writesDone } from './support/player';
import { madePuzzle } from './support/puzzles';
import { expect, test } from './support/test';

test('win, go home, reload: one record', async ({ page }) => {
  const puzzle = madePuzzle('sudoku', { size: 4 });
  await page.goto('stats/');
  await expect(page.getByText('No puzzle solved yet')).toBeVisible();
  await openPuzzle(page, puzzle);
  await playRight(page, puzzle);
  await writesDone(page);
  await page.goto('');
  await page.reload();
  await openPuzzle(page, puzzle);
  await expect(button(page, 'Next puzzle')).toBeVisible();
  await page.goto('stats/');
  await expect(page.getByRole('definition').first()).toHaveText('1');

  const downloading = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  const lines = (await readFile(await (await downloading).path(), 'utf8')).trim().split('\r\n');
  expect(lines).toHaveLength(2);
  expect(lines[1]).toMatch(/,sudoku,4,.*,solved,/);
  expect(lines[1]).toContain(`sudoku/${puzzle.clues}`);
});

test('solves with hints are told apart, and the solver wins nothing', async ({ page }) => {
  const now = Date.parse('2027-04-14T12:00');
  await page.clock.setFixedTime(now);
  const games = [
    ...[100, 200, 400].map((seconds) => wonGame(now - seconds, { clock: seconds * 1000 })),
    wonGame(now - 86_400_000, { clock: 50_000, hints: 2 }),
    wonGame(now, { clock: 1000, revealed: true }),
    wonGame(now, { game: '0hh1', clues: 'R'.padEnd(16, '.'), clock: 9000 }),
  ];
  await openWith(page, 'stats/', { games });
  await expect(page.getByRole('definition')).toHaveText(['5', '4', '12 min']);
  const times = page.getByRole('table', { name: 'Sudoku times' });
  await expect(times.getByRole('row', { name: '9×9 · Easy 3 1:40 3:20' })).toBeVisible();
  await expect(times.getByRole('row', { name: '9×9 · Easy with hints 1 0:50 0:50' })).toBeVisible();
  await expect(page.getByRole('img', { name: '5 solves on 2 days' })).toBeVisible();

  await expect(page.getByRole('img', { name: 'last 1 solve.' })).toBeVisible();
  await page.getByRole('combobox').selectOption('Sudoku 9×9 · Easy');
  await expect(page.getByRole('img', { name: 'last 4 solves. The median is 2:30' })).toBeVisible();
  await page.getByText('These times as a table').click();
  await expect(page.getByRole('row', { name: '13 Apr 2027 0:50 2' })).toBeVisible();
  await expectAccessible(page);
});
