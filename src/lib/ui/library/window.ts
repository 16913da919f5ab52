/** Well under the tallest element that any browser lays out, which is about 17 million pixels. */
const MAX_HEIGHT = 8_000_000;
/** Rows drawn beyond each edge, so that Tab and a quick scroll find them ready. */
const SPARE_ROWS = 6;

export interface RowWindow {
  readonly height: number;
  readonly first: number;
  /** One past the last. */
  readonly end: number;
  /** Where the first row goes, from the top of the list. */
  readonly offset: number;
}

/**
 * The rows to draw when a list's top is `scrolled` pixels above the view's. In a list too tall to
 * lay out, the rows pass faster than the page scrolls.
 */
export function rowWindow(count: number, row: number, scrolled: number, view: number): RowWindow {
  const height = Math.min(count * row, MAX_HEIGHT);
  const travel = Math.max(1, height - view);
  const top = Math.max(0, Math.min(scrolled, travel));
  const skipped = ((count * row - height) * top) / travel;
  const first = Math.max(0, Math.floor((top + skipped) / row) - SPARE_ROWS);
  const end = Math.min(count, Math.ceil((top + skipped + view) / row) + SPARE_ROWS);
  return { height, first, end, offset: first * row - skipped };
}
