import type { Rules } from './rules';
import { countOf, listOf, sizeName } from './words';

/** The size of the game's board that has this many cells, if there is one. */
export function sizeWithCells(rules: Rules, count: number): number | undefined {
  const size = Math.sqrt(count);
  return rules.sizes.includes(size) ? size : undefined;
}

/** A clause that gives the game's sizes. */
export function sizeLimit({ name, sizes }: Rules): string {
  const isEveryEven = sizes.every((size, at) => size === 2 * (at + 1));
  return isEveryEven
    ? `the size of a ${name} board is even, from ${sizes[0]} to the limit of ${sizes.at(-1)}`
    : `the size of a ${name} board is ${listOf(sizes, 'or')}`;
}

/** A clause that gives the cells found and those needed, at `size` or else at the likeliest one. */
export function wrongCount(
  rules: Rules,
  count: number,
  size = likeliestSize(rules, count),
): string {
  const found = `found ${countOf(count, 'cell')}, but a ${sizeName(size)} puzzle needs ${size * size}`;
  const isOtherSize = count > 1 && Number.isInteger(Math.sqrt(count));
  const isTooLarge = count > Math.max(...rules.sizes) ** 2;
  return isOtherSize || isTooLarge ? `${found}; ${sizeLimit(rules)}` : found;
}

/** The usual size, unless the count is close to another or beyond it. */
function likeliestSize({ sizes, defaultSize }: Rules, count: number): number {
  const miss = (size: number): number => Math.abs(size * size - count);
  const nearest = sizes.reduce((best, size) => (miss(size) < miss(best) ? size : best));
  return nearest > defaultSize || miss(nearest) <= nearest / 2 ? nearest : defaultSize;
}
