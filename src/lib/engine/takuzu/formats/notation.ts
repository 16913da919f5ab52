import type { Board } from '../../core/board';
import type { ReadOptions } from '../../core/formats/formats';
import { isSuccess, type Notation, type Outcome } from '../../core/formats/notation';
import { alphabetOf, readSymbols } from '../../core/formats/symbols';
import { takuzuRules } from '../rules';
import { readUnrulyId } from './unruly';

type Pair = readonly [red: string, blue: string];

/** In the order of trust: `R` and `B` may come with `0` for empty, and `1` and `0` with `X`. */
const PAIRS: readonly Pair[] = [
  ['R', 'B'],
  ['RED', 'BLUE'],
  ['1', '0'],
  ['X', 'O'],
  ['W', 'B'],
  ['●', '○'],
  ['⚫', '⚪'],
  ['⬛', '⬜'],
  ['1', '2'],
];

export const takuzuNotation: Notation = {
  rules: takuzuRules,
  readCells,
  readGameId: readUnrulyId,
  countForeign: (marks) =>
    marks.replace(/[^ac-np-qs-vyz3-9\xc0-\xd6\xd8-\u1fff\u3040-\ud7ff]/gi, '').length,
  areSeparate,
};

function readCells(cells: readonly string[], size: number): Outcome {
  const present = new Set(cells);
  const count = (symbol: string): number => cells.filter((cell) => cell === symbol).length;
  const isLinkForm =
    (present.has('R') || present.has('B')) &&
    count('1') <= 1 &&
    !present.has('.') &&
    !present.has('W');
  const pair = isLinkForm
    ? PAIRS[0]
    : (PAIRS.find((symbols) => symbols.every((symbol) => present.has(symbol))) ??
      PAIRS.find((symbols) => symbols.some((symbol) => present.has(symbol))) ??
      PAIRS[0]);
  const read = (symbols: Pair, written = cells): Outcome =>
    readSymbols(written, size, alphabetOf(symbols), symbols.join(', '));
  if (pair[0] !== '1') {
    // Beside another blank mark, a 0 may be meant as a colour.
    const hasOtherBlank =
      present.has('0') && (present.has('.') || present.has('') || present.has(' '));
    const outcome = read(
      pair,
      hasOtherBlank ? cells.map((cell) => (cell === '0' ? 'ZERO' : cell)) : cells,
    );
    return !isSuccess(outcome) && outcome.stray?.text === 'ZERO'
      ? { cause: outcome.cause.replace('ZERO', '0'), stray: { ...outcome.stray, text: '0' } }
      : outcome;
  }
  if (pair[1] === '2' || !present.has('2') || present.size > 3) {
    return pair[1] === '2' && present.size === 2
      ? read(['1', '0'], withoutTwos(cells))
      : read(pair);
  }
  // The third digit is empty: 2 as a rule, but 0 in the first 0h h1 and its ports.
  const [twoEmpty, zeroEmpty] = [read(pair, withoutTwos(cells)), read(['1', '2'])];
  return !keepsRules(twoEmpty) && keepsRules(zeroEmpty)
    ? { ...zeroEmpty, note: '0 was read as empty, 1 as red and 2 as blue.' }
    : twoEmpty;
}

function withoutTwos(cells: readonly string[]): string[] {
  return cells.map((cell) => (cell === '2' ? '' : cell));
}

function keepsRules(outcome: Outcome): boolean {
  return isSuccess(outcome) && brokenRules(outcome.board) === 0;
}

function brokenRules(board: Board): number {
  return takuzuRules.conflicts(board).length;
}

/** Puzzles stacked as rows break many rules, and rows are hardly ever puzzles with one solution. */
function areSeparate(
  lines: readonly Board[],
  grid: Board | undefined,
  { batch, isUnique }: ReadOptions,
): boolean {
  if (batch === false) return false;
  const brokenLines = lines.filter((line) => brokenRules(line) > 0).length;
  if (brokenLines > lines.length / 4) return false;
  if (grid && brokenRules(grid) > grid.size / 2) return true;
  return isUnique ? lines.every((line) => isUnique(line)) : !grid;
}
