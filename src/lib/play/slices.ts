const SLICE_MS = 8;
/** The number of cheap items between looks at the clock. */
const STRIDE = 500;

/** Visits every item, letting the page draw and answer input whenever a slice of time is used up. */
export async function inSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  let started = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - started < SLICE_MS) continue;
    await nextTask();
    started = performance.now();
  }
}

/** As `inSlices`, for items that take less time than a look at the clock. */
export function visitAll<Item>(
  items: readonly Item[],
  visit: (item: Item, at: number) => void,
): Promise<void> {
  const starts = Array.from({ length: Math.ceil(items.length / STRIDE) }, (_, at) => at * STRIDE);
  return inSlices(starts, (start) => {
    const end = Math.min(items.length, start + STRIDE);
    for (let at = start; at < end; at++) visit(items[at], at);
  });
}

/** A message, since a hidden page's timers are slowed to one a second. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}
