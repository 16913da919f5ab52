import { expect, test } from 'vitest';
import { exportsOf } from '../../../../src/lib/ui/share/exports';
import { readPuzzles } from '../../../../workers/import';

const sudoku = { game: 'sudoku', clues: '123'.padEnd(81, '.') } as const;
const tiles = { game: '0hh1', clues: 'B..RR..BRBRBBRBR' } as const;

test('a mixed list is exported game by game, and each file reads back the same', async () => {
  const files = await exportsOf('../Mine: <1>', [tiles, sudoku]);
  expect(files.map(({ fileName }) => fileName)).toEqual([
    ...['txt', 'sdk', 'sdm', 'opensudoku'].map((extension) => `Mine 1 sudoku.${extension}`),
    'Mine 1 0hh1.txt',
  ]);
  for (const { game, write } of files) {
    const { puzzles } = await readPuzzles(new Blob([write()]), 'sudoku');
    expect(puzzles).toEqual([game === 'sudoku' ? sudoku : tiles]);
  }
});

test('solutions are offered once there is one, with a line for every puzzle', async () => {
  const files = await exportsOf('Mine', [
    { ...tiles, status: 'none' },
    sudoku,
    { ...tiles, status: 'unique', solution: 'BBRRRRBBRBRBBRBR' },
    tiles,
  ]);
  const solutions = files.filter(({ fileName }) => fileName.includes('solutions'));
  expect(solutions.map(({ fileName, write }) => [fileName, write()])).toEqual([
    ['Mine 0hh1 solutions.txt', 'none\nBBRRRRBBRBRBBRBR\nunchecked\n'],
  ]);
});
