import { LEVELS, type Level } from '../core/level';

/** The medium techniques finish every 4×4 puzzle. Above 20×20, chains are not on offer. */
export function takuzuLevels(size: number): readonly Level[] {
  if (size <= 4) return LEVELS.slice(0, 2);
  return size <= 20 ? LEVELS : LEVELS.slice(0, 3);
}
