import { goto } from '$app/navigation';

/** Keeps a choice made within a page in its address, without adding a step to the history. */
export function replaceHash(hash: string): void {
  const address = location.pathname + location.search + (hash && `#${hash}`);
  void goto(address, { replaceState: true, keepFocus: true, noScroll: true });
}
