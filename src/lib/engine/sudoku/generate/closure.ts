import { EMPTY, type Board } from '../../core/board';
import type { Budget } from '../../core/budget';
import type { Closure, Reach } from '../../core/maker';
import type { Position } from '../../core/position';
import { searchSudoku } from '../search';
import { strongLinkPairs } from './links';
import { Sheet } from './sheet';
import {
  directHiddenSets,
  fish,
  hiddenSets,
  lockedCandidates,
  nakedSets,
  type Sweep,
} from './sweeps';
import { wings } from './wings';

/**
 * What each reach adds to the singles, cheapest first. Seeds and dailies rest on the first four:
 * their techniques are frozen, though their order is free. Above hard, an exact search decides.
 */
const SWEEPS: Readonly<Record<Reach, readonly Sweep[]>> = {
  classic: [lockedCandidates, nakedSets(2), hiddenSets(2)],
  easy: [],
  medium: [lockedCandidates, directHiddenSets],
  hard: [lockedCandidates, nakedSets(3), hiddenSets(3), wings, fish, strongLinkPairs],
  expert: [],
  master: [],
};

export class SudokuClosure implements Closure {
  private readonly reach: Reach;
  private readonly solution: Board;
  private readonly budget: Budget;
  private readonly sheet: Sheet;

  constructor(reach: Reach, solution: Board, budget: Budget) {
    this.reach = reach;
    this.solution = solution;
    this.budget = budget;
    this.sheet = new Sheet(solution, reach !== 'easy');
  }

  reveal(cell: number): void {
    this.sheet.settle(cell);
  }

  advance(): boolean {
    this.budget.spend(this.solution.size >> 1);
    this.sheet.fillSingles();
    return this.sheet.emptyCells === 0;
  }

  finishes(enough?: readonly number[]): boolean {
    const { sheet, reach } = this;
    do {
      if (this.advance() || enough?.every((cell) => sheet.candidates[cell] === 0)) return true;
    } while (this.sweep());
    if (reach !== 'expert' && reach !== 'master') return false;
    return (
      searchSudoku({ size: this.solution.size, cells: this.cells() }, this.budget).length === 1
    );
  }

  save(): void {
    this.sheet.save();
  }

  restore(): void {
    this.sheet.restore();
  }

  known(): Pick<Position, 'cells' | 'candidates'> {
    return { cells: this.cells(), candidates: this.sheet.candidates.slice() };
  }

  private cells(): Uint8Array {
    const { candidates } = this.sheet;
    return this.solution.cells.map((value, cell) => (candidates[cell] === 0 ? value : EMPTY));
  }

  /** Runs sweeps until one changes something. Returns whether any did. */
  private sweep(): boolean {
    const { sheet } = this;
    const before = sheet.changes;
    for (const sweep of SWEEPS[this.reach]) {
      this.budget.spend(sheet.candidates.length >> 4);
      sweep(sheet);
      if (sheet.changes !== before) return true;
    }
    return false;
  }
}
