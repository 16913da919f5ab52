import { on } from 'svelte/events';

export interface Gestures {
  /** A tap, a click, or Enter. `adding` is set when Shift, Ctrl or Cmd is held. */
  tap?(cell: number, adding: boolean): void;
  /** A long press or a right click. */
  hold?(cell: number): void;
  /** Each cell that a drag passes over, from its first. */
  drag?(cell: number, adding: boolean): void;
}

const HOLD_MS = 420;

/** Turns pointer events on a grid into gestures on its cells. */
export function watchGestures(grid: HTMLElement, gestures: () => Gestures): () => void {
  let press: { cell: number; dragged: boolean } | undefined;
  // The click that ends a hold or a drag is not a tap.
  let spent = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(timer);
    press = undefined;
  }

  function hold(cell: number): void {
    release();
    if (spent || !gestures().hold) return;
    spent = true;
    gestures().hold?.(cell);
  }

  function down(event: PointerEvent): void {
    release();
    spent = false;
    const cell = cellOf(event.target);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    press = { cell, dragged: false };
    if (gestures().hold) timer = setTimeout(() => hold(cell), HOLD_MS);
  }

  function move(event: PointerEvent): void {
    const cell = press && cellOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!press || cell === undefined || cell === press.cell) return;
    clearTimeout(timer);
    const { drag } = gestures();
    if (!drag) return;
    if (!press.dragged) drag(press.cell, isAdding(event));
    drag(cell, true);
    press = { cell, dragged: true };
    spent = true;
  }

  const stops = [
    on(grid, 'pointerdown', down),
    on(grid, 'pointermove', move),
    on(window, 'pointerup', release),
    on(window, 'pointercancel', release),
    on(grid, 'click', (event) => {
      const cell = cellOf(event.target);
      if (!spent && cell !== undefined) gestures().tap?.(cell, isAdding(event));
      spent = false;
    }),
    on(grid, 'contextmenu', (event) => {
      const cell = cellOf(event.target);
      if (cell === undefined || !gestures().hold) return;
      event.preventDefault();
      hold(cell);
    }),
  ];
  return () => [release, ...stops].forEach((stop) => stop());
}

export function cellOf(target: EventTarget | null): number | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-cell]') : null;
  return cell ? Number(cell.dataset.cell) : undefined;
}

function isAdding({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean {
  return shiftKey || ctrlKey || metaKey;
}
