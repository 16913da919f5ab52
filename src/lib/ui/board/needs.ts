import { columnOf, EMPTY, rowOf } from '../../engine/core/board';
import { RED } from '../../engine/takuzu/colours';
import type { BoardView } from './view';

/** The tiles that a 0hh1 line still needs; negative where it has too many. */
export interface LineNeed {
  reds: number;
  blues: number;
}

export function lineNeeds({ size, cells }: BoardView): { rows: LineNeed[]; columns: LineNeed[] } {
  const [rows, columns] = [0, 1].map(() =>
    Array.from({ length: size }, () => ({ reds: size / 2, blues: size / 2 })),
  );
  cells.forEach(({ value }, cell) => {
    if (value === EMPTY) return;
    const colour = value === RED ? 'reds' : 'blues';
    rows[rowOf(cell, size)][colour]--;
    columns[columnOf(cell, size)][colour]--;
  });
  return { rows, columns };
}
