import { columnOf, EMPTY, rowOf, type Unit } from '../../engine/core/board';
import type { Session } from '../../play/session';

const SWEEP = { spread: 80, duration: 110, scale: 0.88 };
const RIPPLE = { spread: 650, duration: 480, scale: 0.6 };

/** After a move: a win ripples out from it, and a line that it finished sweeps. */
export function flourish(board: Element, session: Session, conflicts: readonly number[]): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const { rules, clues, cells, done, finish } = session;
  const { size } = clues;
  const origin = done?.edit.changes.find(({ value }) => value)?.cell ?? (finish ? 0 : undefined);
  if (origin === undefined) return;

  const lines: Unit[] = [
    { kind: 'row', index: rowOf(origin, size) },
    { kind: 'column', index: columnOf(origin, size) },
  ];
  const isSettled = (cell: number): boolean =>
    cells[cell].value !== EMPTY && !cells[cell].trial && !conflicts.includes(cell);
  const swept = lines
    .map((line) => rules.unitCells(line, size))
    .filter((line) => line.every(isSettled));
  if (swept.length === 0) return;

  const { spread, duration, scale } = finish ? RIPPLE : SWEEP;
  const moving = finish ? undefined : new Set(swept.flat());
  for (const element of board.querySelectorAll<HTMLElement>('[data-cell]')) {
    const cell = Number(element.dataset.cell);
    if (moving && !moving.has(cell)) continue;
    const distance = Math.hypot(
      rowOf(cell, size) - rowOf(origin, size),
      columnOf(cell, size) - columnOf(origin, size),
    );
    const timing = { duration, delay: (distance / size) * spread, easing: 'ease-in-out' };
    element.firstElementChild?.animate({ scale: [1, scale, 1] }, timing);
  }
}
