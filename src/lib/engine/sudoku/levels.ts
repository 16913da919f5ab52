import { LEVELS, type Level } from '../core/level';

export function sudokuLevels(size: number): readonly Level[] {
  if (size === 9) return LEVELS;
  return LEVELS.slice(0, size === 4 ? 1 : 3);
}
