import { countBits } from '../../core/bits';
import type { Budget } from '../../core/budget';

export interface Combination {
  /** Which masks were chosen, as a mask over their indices. */
  readonly chosen: number;
  readonly union: number;
}

/**
 * Every choice of `count` masks, none of them empty, that together with `seed` set at most `limit`
 * bits. Subsets, fish and almost locked sets are all this one search, on different masks.
 */
export function combinations(
  masks: ArrayLike<number>,
  count: number,
  limit: number,
  budget: Budget,
  seed = 0,
): Combination[] {
  const usable: number[] = [];
  for (let at = 0; at < masks.length; at++) {
    if (masks[at] !== 0 && countBits(masks[at] | seed) <= limit) usable.push(at);
  }
  const found: Combination[] = [];
  const extend = (from: number, missing: number, chosen: number, union: number): void => {
    if (missing === 0) return void found.push({ chosen, union });
    for (let next = from; next + missing <= usable.length; next++) {
      const wider = union | masks[usable[next]];
      if (countBits(wider) > limit) continue;
      extend(next + 1, missing - 1, chosen | (1 << usable[next]), wider);
    }
  };
  extend(0, count, 0, seed);
  budget.spend(1 + usable.length + found.length);
  return found;
}

/** The choices of `count` masks, each of two bits or more, that set exactly `count` bits. */
export function lockedSets(masks: ArrayLike<number>, count: number, budget: Budget): Combination[] {
  const open: number[] = [];
  for (let at = 0; at < masks.length; at++) open.push(masks[at] & (masks[at] - 1) ? masks[at] : 0);
  return combinations(open, count, count, budget).filter(({ union }) => countBits(union) === count);
}
