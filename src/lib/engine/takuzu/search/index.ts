import { EMPTY, type Board } from '../../core/board';
import type { Budget } from '../../core/budget';
import { twoSolutions } from '../../core/sat/solver';
import { Trail, TRUE, UNEXPLAINED } from '../../core/sat/trail';
import type { Search } from '../../core/search';
import { BLUE, RED } from '../colours';
import { TakuzuConstraints, tileLiteral } from './constraints';

export const searchTakuzu: Search = (board, budget) => search(board, budget, false);

function search({ size, cells }: Board, budget: Budget, linesMayRepeat: boolean): Uint8Array[] {
  const trail = new Trail(cells.length);
  cells.forEach((colour, cell) => {
    if (colour !== EMPTY) trail.imply(tileLiteral(cell, colour), UNEXPLAINED);
  });
  return twoSolutions(trail, new TakuzuConstraints(size, trail, linesMayRepeat), budget, () =>
    cells.map((_, cell) => (trail.truth[tileLiteral(cell, RED)] === TRUE ? RED : BLUE)),
  );
}
