import { LEVELS, type Level } from '../core/level';

export function takuzuLevels(size: number): readonly Level[] {
  if (size >= 8 && size <= 20) return LEVELS;
  return LEVELS.slice(0, size === 4 ? 2 : 3);
}
