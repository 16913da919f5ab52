import { describe, expect, it } from 'vitest';
import type { Mark } from '$lib/engine/core/board';
import { Budget } from '$lib/engine/core/budget';
import { fromLine } from '$lib/engine/core/line';
import { applyChanges, startPosition } from '$lib/engine/core/position';
import { sudokuLogic } from '$lib/engine/sudoku/logic';
import { sudokuRules } from '$lib/engine/sudoku/rules';
import { corpusLines, hasCorpus } from '../support/corpus';

/** HoDoKu's code for a technique, with or without its variant, and our ids for the same. */
const TECHNIQUES: Record<string, string[]> = {
  '0000': ['last-cell'],
  '0002': ['hidden-single'],
  '0003': ['naked-single'],
  '0100': ['pointing-pair'],
  '0101': ['box-line-reduction'],
  '0110': ['locked-pair'],
  '0111': ['locked-triple'],
  '0200': ['naked-pair'],
  '0201': ['naked-triple'],
  '0202': ['naked-quad'],
  '0210': ['hidden-pair'],
  '0211': ['hidden-triple'],
  '0212': ['hidden-quad'],
  '0300': ['x-wing'],
  '0301': ['swordfish'],
  '0302': ['jellyfish'],
  '0310': ['finned-x-wing'],
  '0311': ['finned-swordfish'],
  '0312': ['finned-jellyfish'],
  '0320': ['finned-x-wing'],
  '0321': ['finned-swordfish'],
  '0322': ['finned-jellyfish'],
  '0400': ['skyscraper'],
  '0401': ['two-string-kite'],
  '0402': ['empty-rectangle'],
  '0402-1': ['empty-rectangle', 'turbot-fish'],
  '0403': ['turbot-fish', 'skyscraper', 'two-string-kite'],
  '0500': ['simple-colouring'],
  '0501': ['simple-colouring'],
  '0600': ['unique-rectangle-1'],
  '0601': ['unique-rectangle-2'],
  '0602': ['unique-rectangle-3'],
  '0603': ['unique-rectangle-4'],
  '0604': ['unique-rectangle-2'],
  '0605': ['unique-rectangle-6'],
  '0606': ['hidden-rectangle'],
  '0607': ['avoidable-rectangle'],
  '0608': ['avoidable-rectangle'],
  '0610': ['bug-plus-one'],
  '0701': [
    'x-chain',
    'x-cycle',
    'three-strong-links',
    'four-strong-links',
    'skyscraper',
    'two-string-kite',
    'turbot-fish',
  ],
  '0702': ['xy-chain', 'y-cycle'],
  '0703': ['remote-pair'],
  '0800': ['xy-wing'],
  '0801': ['xyz-wing'],
  '0803': ['w-wing'],
  '0901': ['als-xz'],
  '0902': ['als-xy-wing'],
  '1101': ['sue-de-coq'],
};

/** "436 257" is 4 in row 3, column 6, and 2 in row 5, column 7. */
function readMarks(field: string) {
  return (field.match(/\d{3}/g) ?? []).map(([value, row, column]): Mark => [
    (+row - 1) * 9 + +column - 1,
    +value,
  ]);
}

function readCase(line: string) {
  const [, code, , grid, deleted, eliminate, place] = line.split(':');
  const board = fromLine(sudokuRules, grid.replaceAll('+', ''));
  const clues = fromLine(sudokuRules, grid.replace(/\+\d/g, '.')).cells;
  const start = startPosition(sudokuRules, board, clues);
  return {
    line,
    code,
    ids: TECHNIQUES[code] ?? TECHNIQUES[code.split('-')[0]],
    position: applyChanges(sudokuRules, start, { place: [], eliminate: readMarks(deleted) }),
    result: resultOf({ place: readMarks(place), eliminate: readMarks(eliminate) }),
  };
}

function resultOf({ place, eliminate }: { place: readonly Mark[]; eliminate: readonly Mark[] }) {
  return [place, eliminate].map((marks) => marks.map(String).sort().join(' ')).join(' / ');
}

function holds({ code, ids, position, result }: ReturnType<typeof readCase>) {
  for (const id of ids) {
    for (const found of sudokuLogic.finders[id](position, new Budget())) {
      if (code.endsWith('-x')) return false;
      if (resultOf(found) === result) return true;
    }
  }
  return code.endsWith('-x');
}

describe.skipIf(!hasCorpus)("HoDoKu's regression library", () => {
  const lines = hasCorpus ? corpusLines('sudoku/reglib-1.3.txt') : [];
  const covered = lines
    .filter((line) => line.startsWith(':'))
    .map(readCase)
    .filter(({ ids }) => ids);

  it('has at least 750 cases of techniques that we have', () => {
    expect(covered.length).toBeGreaterThanOrEqual(750);
  });

  it.each([...new Set(covered.map(({ code }) => code))])('agrees on every case of %s', (code) => {
    const failed = covered.filter((one) => one.code === code && !holds(one));
    expect(failed.map(({ line }) => line)).toEqual([]);
  });
});
