import { EMPTY, type Mark } from '../../core/board';
import { BLUE, opposite, RED } from '../colours';
import type { Grid } from './grid';

/** A supposed tile, then all that followed from it in order, ending in a broken rule. */
export interface Trial {
  readonly marks: readonly Mark[];
  /** For a tile that no line forced, by its cell: the trial in which its other colour failed. */
  readonly inner: ReadonlyMap<number, Trial>;
}

/** What came of supposing a tile, with no inner trials. */
export interface Probe {
  readonly mark: Mark;
  readonly fails: boolean;
  /** The rounds and the tiles that followed, before it failed or stopped. */
  readonly rounds: number;
  readonly reach: number;
}

export function probe(grid: Grid, mark: Mark, mostRounds = Infinity): Probe {
  const before = grid.filled;
  grid.place(mark[0], mark[1]);
  const fails = !grid.propagate(mostRounds);
  const reach = grid.filled - before;
  grid.undo(before);
  return { mark, fails, rounds: grid.roundsRun, reach };
}

/** The probes of red and of blue, for every gap. */
export function probeGaps(grid: Grid, mostRounds = Infinity): [Probe, Probe][] {
  const probes: [Probe, Probe][] = [];
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (grid.cells[cell] !== EMPTY) continue;
    probes.push([probe(grid, [cell, RED], mostRounds), probe(grid, [cell, BLUE], mostRounds)]);
  }
  return probes;
}

/** A gap is the more telling the more that both of its colours force. */
export function byPromise(a: readonly Probe[], b: readonly Probe[]): number {
  return b[0].reach * b[1].reach - a[0].reach * a[1].reach;
}

/**
 * Supposes a tile and follows it to a broken rule, with trials inside it up to `nesting` deep.
 * If it gets no further, `onStop` is shown the grid. Either way the grid is left as it was.
 */
export function runTrial(
  grid: Grid,
  mark: Mark,
  nesting: number,
  onStop?: (grid: Grid) => void,
): Trial | undefined {
  const before = grid.filled;
  const inner = new Map<number, Trial>();
  grid.place(mark[0], mark[1]);
  while (grid.propagate()) {
    const trial = nesting > 0 ? innerTrial(grid, nesting - 1) : undefined;
    if (!trial) {
      onStop?.(grid);
      grid.undo(before);
      return undefined;
    }
    const [cell, colour] = trial.marks[0];
    inner.set(cell, trial);
    grid.place(cell, opposite(colour));
  }
  const cells = grid.trail.subarray(before, grid.filled);
  const marks = Array.from(cells, (cell): Mark => [cell, grid.cells[cell]]);
  grid.undo(before);
  return { marks, inner };
}

/** A plain trial that fails if there is one, and otherwise a nested one in the most telling gap. */
function innerTrial(grid: Grid, nesting: number): Trial | undefined {
  const gaps = probeGaps(grid);
  const failing = gaps.filter(([red, blue]) => red.fails || blue.fails).sort(byProgress);
  if (failing.length > 0) {
    const [quickest] = failing[0].filter(({ fails }) => fails).sort((a, b) => a.rounds - b.rounds);
    return runTrial(grid, quickest.mark, 0);
  }
  if (nesting === 0 || gaps.length === 0) return undefined;
  const [[red, blue]] = gaps.sort(byPromise);
  return runTrial(grid, red.mark, nesting) ?? runTrial(grid, blue.mark, nesting);
}

/** A gap in which both colours fail ends the trial. Otherwise, the most tiles for the fewest rounds. */
function byProgress(a: readonly Probe[], b: readonly Probe[]): number {
  const cost = ([red, blue]: readonly Probe[]): number => {
    if (red.fails && blue.fails) return -1 / (2 + red.rounds + blue.rounds);
    return red.fails ? red.rounds / blue.reach : blue.rounds / red.reach;
  };
  return cost(a) - cost(b);
}
