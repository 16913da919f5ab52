import { EMPTY, type Board } from '../../core/board';
import type { Budget } from '../../core/budget';
import { twoSolutions } from '../../core/sat/solver';
import { Trail, TRUE, UNEXPLAINED } from '../../core/sat/trail';
import { SudokuConstraints } from './constraints';

/** The exact search for any size. */
export function searchByLearning({ size, cells }: Board, budget: Budget): Uint8Array[] {
  const trail = new Trail(cells.length * size);
  const holds = (cell: number, value: number): number => 2 * (cell * size + value - 1);
  cells.forEach((value, cell) => {
    if (value !== EMPTY) trail.imply(holds(cell, value), UNEXPLAINED);
  });
  return twoSolutions(trail, new SudokuConstraints(size, trail), budget, () =>
    cells.map((_, cell) => {
      let value = 1;
      while (trail.truth[holds(cell, value)] !== TRUE) value++;
      return value;
    }),
  );
}
