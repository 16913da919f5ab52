import { page } from '$app/state';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const followHashChanges = createSubscriber((update) => on(window, 'hashchange', update));

/**
 * The address's hash without its `#`, as reactive state. SvelteKit's own copy misses going back from
 * a hash that was typed or set by a script, and the browser's event misses SvelteKit's navigation.
 */
export function currentHash(): string {
  followHashChanges();
  void page.url;
  return location.hash.slice(1);
}
