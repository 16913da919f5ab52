import type { Page } from '@playwright/test';
import type { Move } from '../../src/lib/play/move';
import { newGame } from '../../src/lib/play/saved-game';
import {
  button,
  enter,
  expectAccessible,
  expectBoard,
  lineWith,
  openPuzzle,
  playRight,
  status,
} from './support/player';
import { madePuzzle } from './support/puzzles';
import { expect, test } from './support/test';

function slider(page: Page) {
  return page.getByRole('slider', { name: 'Move' });
}

test('a won game is replayed with its mistake and its hint explained', async ({ page }) => {
  const puzzle = madePuzzle('sudoku', { size: 4 });
  const [first, second, ...rest] = puzzle.open;
  await openPuzzle(page, puzzle);
  await playRight(page, puzzle, [first]);
  await enter(page, second, String((Number(puzzle.solution[second]) % 4) + 1));
  await button(page, 'Undo').click();
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Look at');
  await playRight(page, puzzle, [second, ...rest]);
  await page.getByRole('link', { name: 'Review' }).click();

  await expect(page.getByRole('heading', { name: '1 mistake' })).toContainText('1 hint');
  await expectBoard(page, puzzle.clues);
  await expect(page.getByRole('link', { name: /^Practise / })).toBeVisible();
  await page.getByRole('button', { name: /^Mistake/ }).click();
  await expect(status(page)).toContainText('The easiest step: ');
  await expectBoard(page, lineWith(puzzle, [first]));
  await expectAccessible(page);
  await button(page, 'Why wrong?').click();
  await expect(status(page)).toContainText('Why it cannot work');
  await page.getByRole('button', { name: /^Hint/ }).click();
  await expect(status(page)).toContainText('The hint: ');
  await expect(slider(page)).toHaveValue('3');

  await slider(page).fill(String(puzzle.open.length));
  await button(page, 'Play').click();
  await expectBoard(page, puzzle.solution);
  await expect(button(page, 'Play')).toBeVisible();
});

test('an unfinished game of 10,000 moves can be scrubbed, and a missing one is explained', async ({
  page,
}) => {
  await page.goto('review/#long');
  await expect(status(page)).toContainText('This game is not on this device');

  const puzzle = madePuzzle('sudoku');
  const [cell] = puzzle.open;
  const changes = [{ cell, value: (Number(puzzle.solution[cell]) % 9) + 1 }];
  const moves = Array.from({ length: 10_000 }, (_, at): Move => {
    const stamp = { at: at + 1, writer: 'w', clock: at * 1000 + (at > 5000 ? 90_000 : 0) };
    return at % 2
      ? { kind: 'undo', ...stamp }
      : { kind: 'edit', cause: 'entry', changes, ...stamp };
  });
  const saved = { ...newGame(puzzle), id: 'long', moves: moves.length };
  await page.evaluate(async (json) => {
    const { saved, moves } = JSON.parse(json);
    const request = indexedDB.open('hence');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(['games', 'moves'], 'readwrite');
    transaction.objectStore('games').put(saved);
    for (const move of moves) transaction.objectStore('moves').put({ ...move, gameId: saved.id });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, JSON.stringify({ saved, moves }));
  await page.reload();

  await expect(
    page.getByRole('heading', { name: '5,000 mistakes and 1 long pause' }),
  ).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
  await slider(page).fill('5001');
  await expect(status(page)).toContainText('1:31 without a move');
  await expect(status(page)).toContainText('Shown without the 1 wrong entry');
  await button(page, 'Last move').click();
  await expect(status(page)).toContainText('Undid a move');
  await expect(button(page, 'Easiest step')).toHaveCount(0);
});
