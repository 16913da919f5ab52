import { EMPTY, type Board } from './board';
import type { Rules } from './rules';

/** A board as one line: row by row, with `.` for empty. */
export function toLine(rules: Rules, { size, cells }: Board): string {
  const symbols = '.' + rules.symbols(size);
  let line = '';
  for (const value of cells) line += symbols[value];
  return line;
}

/** The inverse of `toLine`, for lines that Hence wrote. Text from people goes to the readers. */
export function fromLine(rules: Rules, line: string): Board {
  const size = Math.sqrt(line.length);
  const symbols = rules.symbols(size);
  const cells = new Uint8Array(line.length);
  for (let cell = 0; cell < line.length; cell++) {
    cells[cell] = line[cell] === '.' ? EMPTY : symbols.indexOf(line[cell]) + 1;
  }
  return { size, cells };
}
