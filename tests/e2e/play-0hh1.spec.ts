import {
  button,
  cellAt,
  enter,
  expectBoard,
  lineWith,
  openPuzzle,
  playRight,
  status,
} from './support/player';
import { madePuzzle } from './support/puzzles';
import { expect, test } from './support/test';

const puzzle = madePuzzle('0hh1', { size: 6 });
const [first, second, third] = puzzle.open;

test('a tap cycles red, blue, empty, and a right click starts from blue', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const cell = cellAt(page, first);
  for (const state of ['red', 'blue', 'empty']) {
    await cell.click();
    await expect(cell).toHaveAccessibleName(new RegExp(`column \\d, ${state}`));
  }
  await cell.click({ button: 'right' });
  await expect(cell).toHaveAccessibleName(/, blue/);
  const given = puzzle.clues.indexOf('R');
  await cellAt(page, given).click();
  await expect(cellAt(page, given)).toHaveAccessibleName(/red, given/);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap gives red and a long press blue', async ({ page, context }) => {
    await openPuzzle(page, puzzle);
    await cellAt(page, first).tap();
    await expect(cellAt(page, first)).toHaveAccessibleName(/, red/);

    const { x, y } = (await cellAt(page, second).boundingBox())!;
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await expect(cellAt(page, second)).toHaveAccessibleName(/, blue/);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button(page, 'Undo').tap();
    await expect(cellAt(page, second)).toHaveAccessibleName(/, empty/);
  });
});

test('trial tiles are kept or dropped together', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await playRight(page, puzzle, [first]);
  await button(page, 'Pencil').click();
  await playRight(page, puzzle, [second, third]);
  await expect(cellAt(page, third)).toHaveAccessibleDescription(/^pencilled Its row needs \d red/);
  await button(page, 'Drop').click();
  await expectBoard(page, lineWith(puzzle, [first]));
  await button(page, 'Undo').click();
  await button(page, 'Keep').click();
  await expectBoard(page, lineWith(puzzle, [first, second, third]));
  await expect(cellAt(page, third)).not.toHaveAccessibleDescription(/pencilled/);
});

test('a balanced board with two equal rows is no win, and both rows are marked', async ({
  page,
}) => {
  await page.goto('play/#0hh1/B00RR00BRBRBBRBR');
  await expect(page.getByRole('grid')).toBeVisible();
  for (const [cell, colour] of [
    [1, 'R'],
    [2, 'B'],
    [5, 'B'],
    [6, 'R'],
  ] as const)
    await enter(page, cell, colour);
  await expect(status(page)).toContainText(/Rows \d and \d are the same/);
  await expect(page.getByRole('gridcell', { name: /^Row [14], .*conflict$/ })).toHaveCount(8);
  await expect(status(page)).not.toContainText('Solved');
});

test('an obvious ending can be finished, and the next puzzle is of the same kind', async ({
  page,
}) => {
  const easy = madePuzzle('0hh1', { size: 6, level: 'easy' });
  await openPuzzle(page, easy);
  await playRight(page, easy, easy.open.slice(0, -2));
  await button(page, 'Finish the obvious ending').click();
  await expectBoard(page, easy.solution);
  await expect(status(page)).toContainText(/Solved.*Time.*Hints\s*0.*Hardest technique/s);

  await button(page, 'Next puzzle').click();
  await expect(page).not.toHaveURL(new RegExp(easy.link));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('0hh1 6×6 · Easy');
  await expect(button(page, 'Undo')).toBeDisabled();
});
