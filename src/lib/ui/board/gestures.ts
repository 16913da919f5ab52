import { on } from 'svelte/events';

export interface Gestures {
  /** A tap, a click, or Enter. `adding` is set when Shift, Ctrl or Cmd is held. */
  tap?(cell: number, adding: boolean): void;
  /** A long press or a right click. */
  hold?(cell: number): void;
  /** Each cell that a drag passes over, from its first. */
  drag?(cell: number, adding: boolean): void;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Moves the board by so many pixels, where it is bigger than its window. */
type Pan = (x: number, y: number) => void;

const HOLD_MS = 420;
/** A finger rolls this far in a tap, which near an edge is into the next cell. */
const SLOP = 10;
/** A drag takes a cell within this many widths of its centre, so a diagonal spares the corners. */
const REACH = 0.6;

/** Turns pointer events on a grid into gestures on its cells. */
export function watchGestures(
  grid: HTMLElement,
  gestures: () => Gestures & { pan?: Pan },
): () => void {
  let press: { cell: number; at: Point; moving: boolean; dragged: boolean } | undefined;
  // A click that ends on another cell than it began on is reported for neither.
  let pressed: number | undefined;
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
    const cell = (pressed = cellOf(event.target));
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    press = { cell, at: pointOf(event), moving: false, dragged: false };
    if (gestures().hold) timer = setTimeout(() => hold(cell), HOLD_MS);
  }

  function move(event: PointerEvent): void {
    if (!press) return;
    const [from, to] = [press.at, pointOf(event)];
    if (!press.moving && Math.hypot(to.x - from.x, to.y - from.y) < SLOP) return;
    clearTimeout(timer);
    [press.at, press.moving, pressed] = [to, true, undefined];
    const { drag, pan } = gestures();
    if (drag) {
      for (const cell of cellsAlong(from, to)) {
        if (cell === press.cell) continue;
        if (!press.dragged) drag(press.cell, isAdding(event));
        drag(cell, true);
        [press.cell, press.dragged, spent] = [cell, true, true];
      }
    } else if (pan && event.pointerType === 'mouse') {
      pan(from.x - to.x, from.y - to.y);
      spent = true;
    }
  }

  const stops = [
    on(grid, 'pointerdown', down),
    on(grid, 'pointermove', move),
    on(window, 'pointerup', release),
    on(window, 'pointercancel', release),
    on(grid, 'click', (event) => {
      const cell = cellOf(event.target) ?? pressed;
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

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** A quick drag jumps whole cells between one event and the next. */
function* cellsAlong(from: Point, to: Point): Generator<number> {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SLOP);
  for (let step = 1; step <= steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps;
    const y = from.y + ((to.y - from.y) * step) / steps;
    const element = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-cell]');
    if (!element) continue;
    const { left, top, width } = element.getBoundingClientRect();
    const offCentre = Math.hypot(x - left - width / 2, y - top - width / 2);
    if (offCentre < REACH * width) yield Number(element.dataset.cell);
  }
}

function isAdding({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean {
  return shiftKey || ctrlKey || metaKey;
}
