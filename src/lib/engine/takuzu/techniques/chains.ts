import { valueBit } from '../../core/bits';
import { EMPTY, type Board, type Mark } from '../../core/board';
import type { Budget } from '../../core/budget';
import type { Deduction } from '../../core/step';
import { capitalise, cellName } from '../../core/words';
import { colourName, opposite } from '../colours';
import { argue, linksOf, type Argument } from './argument';
import { ALL_LINE_RULES, Grid } from './grid';
import { numberWord } from './phrases';
import { rate, SHORT_CHAIN_ROUNDS } from './scale';
import { byPromise, probe, probeGaps, runTrial, type Trial } from './trials';

type Chain = 'short-chain' | 'long-chain' | 'nested-chain';

const NAMES: Readonly<Record<Chain, string>> = {
  'short-chain': 'Short chain',
  'long-chain': 'Long chain',
  'nested-chain': 'Nested chain',
};

/** How many failed trials are cut down and compared before the shortest is taken. */
const SHORTLIST = 12;
/** Past one level of nesting, only this many of the most telling tiles are tried. */
const DEEP_CANDIDATES = 24;

export function shortChains(board: Board, budget: Budget): Iterable<Deduction> {
  return shortestFirst(
    board,
    'short-chain',
    plainTrials(board, 0, SHORT_CHAIN_ROUNDS, budget),
    budget,
  );
}

export function longChains(board: Board, budget: Budget): Iterable<Deduction> {
  const trials = plainTrials(board, SHORT_CHAIN_ROUNDS + 1, Infinity, budget);
  return shortestFirst(board, 'long-chain', trials, budget);
}

export function nestedChains(board: Board, budget: Budget): Iterable<Deduction> {
  return shortestFirst(board, 'nested-chain', nestedTrials(board, budget), budget);
}

/** The shortest chain found from supposing a tile to a broken rule; none if it is in a solution. */
export function refute(board: Board, mark: Mark, budget: Budget): Deduction | undefined {
  if (board.cells[mark[0]] !== EMPTY) return undefined;
  // Easier steps may still be open. A chain can use them, but is often shorter if it does not.
  const grids = [false, true].map((useOpenSteps) => () => {
    const grid = Grid.of(board, ALL_LINE_RULES, budget);
    if (useOpenSteps) grid.reopen();
    return grid;
  });
  const [plain] = grids
    .flatMap((makeGrid) => {
      const trial = runTrial(makeGrid(), mark, 0);
      if (!trial) return [];
      const isShort = probe(makeGrid(), mark, SHORT_CHAIN_ROUNDS).fails;
      return { argument: argue(board, trial, budget), isShort };
    })
    .sort((a, b) => a.argument.length - b.argument.length);
  if (plain) return chain(board, plain.isShort ? 'short-chain' : 'long-chain', plain.argument);

  for (let nesting = 1, solved = false; !solved; nesting++) {
    const trial = runTrial(grids[1](), mark, nesting, (grid) => (solved = grid.isFull));
    if (trial) return chain(board, 'nested-chain', argue(board, trial, budget));
  }
  return undefined;
}

function* plainTrials(
  board: Board,
  fewestRounds: number,
  mostRounds: number,
  budget: Budget,
): Generator<Trial> {
  const grid = Grid.of(board, ALL_LINE_RULES, budget);
  const failures = probeGaps(grid, mostRounds)
    .flat()
    .filter(({ fails, rounds }) => fails && rounds >= fewestRounds)
    .sort((a, b) => a.rounds - b.rounds || a.reach - b.reach);
  for (const { mark } of failures) {
    const trial = runTrial(grid, mark, 0);
    if (trial) yield trial;
  }
}

/** The trials that fail at the least nesting at which any does. */
function* nestedTrials(board: Board, budget: Budget): Generator<Trial> {
  const grid = Grid.of(board, ALL_LINE_RULES, budget);
  let open = probeGaps(grid)
    .sort(byPromise)
    .flat()
    .filter(({ fails }) => !fails)
    .map(({ mark }) => mark);
  for (let nesting = 1, found = false; !found && open.length > 0; nesting++) {
    // A trial that stops has tried, in passing, every tile that it placed.
    const stopped = new Uint8Array(board.cells.length);
    const onStop = ({ cells, isFull }: Grid): void => {
      cells.forEach((colour, cell) => (stopped[cell] |= colour));
      if (isFull) open = open.filter(([cell, colour]) => cells[cell] !== colour);
    };
    for (const mark of nesting === 1 ? open : open.slice(0, DEEP_CANDIDATES)) {
      if (stopped[mark[0]] & valueBit(mark[1])) continue;
      const trial = runTrial(grid, mark, nesting, onStop);
      if (!trial) continue;
      found = true;
      yield trial;
    }
  }
}

function* shortestFirst(
  board: Board,
  technique: Chain,
  trials: Iterable<Trial>,
  budget: Budget,
): Generator<Deduction> {
  const shortlist: Argument[] = [];
  const flush = (): Deduction[] =>
    shortlist
      .splice(0)
      .sort((a, b) => a.length - b.length)
      .map((argument) => chain(board, technique, argument));
  for (const trial of trials) {
    if (shortlist.push(argue(board, trial, budget)) === SHORTLIST) yield* flush();
  }
  yield* flush();
}

function ratingOf(technique: Chain, { length, nesting }: Argument): number {
  if (technique === 'short-chain') return rate(technique, length - 4);
  if (technique === 'long-chain') return rate(technique, (length - 8) >> 1);
  const doublings = 31 - Math.clz32(length >> 3);
  return rate(technique, 5 * (nesting - 1) + doublings);
}

function chain(board: Board, technique: Chain, argument: Argument): Deduction {
  const { supposed, forced, breach, nesting } = argument;
  const [cell, colour] = supposed;
  return {
    technique,
    rating: ratingOf(technique, argument),
    place: [[cell, opposite(colour)]],
    eliminate: [],
    prove() {
      const count = `${numberWord(forced.length)} more ${forced.length > 1 ? 'tiles' : 'tile'}`;
      const how = nesting > 0 ? ', with the help of trials inside this one' : '';
      const then = forced.length > 0 ? `that forces ${count}${how}, and then` : 'then';
      const first = forced[0]?.reason ?? breach;
      return {
        name: NAMES[technique],
        text: `Suppose ${cellName(cell, board.size)} is ${colourName(colour)}. ${capitalise(then)} ${breach.clause()}. So ${cellName(cell, board.size)} is ${colourName(opposite(colour))}.`,
        units: 'units' in first ? first.units : first.breach.units,
        targetUnits: breach.units,
        cells: breach.cells,
        marks: forced.map(({ mark }) => mark),
        otherMarks: [supposed],
        links: linksOf(board, argument),
      };
    },
  };
}
