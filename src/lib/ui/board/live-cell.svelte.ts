import type { CellView } from './view';

/** One cell's own state. */
export class LiveCell {
  view: CellView;
  isStop = $state(false);
  /** The same as `view`, for reading without depending on it. */
  private shown: CellView;

  constructor(view: CellView) {
    this.view = $state.raw(view);
    this.shown = view;
  }

  show(view: CellView): void {
    if (!looksAlike(this.shown, view)) this.view = this.shown = view;
  }

  /** Takes the board's one tab stop. Returns how to give it up. */
  holdStop(): () => void {
    this.isStop = true;
    return () => (this.isStop = false);
  }
}

function looksAlike(a: CellView, b: CellView): boolean {
  let field: keyof CellView;
  for (field in a) if (a[field] !== b[field]) return false;
  return true;
}
