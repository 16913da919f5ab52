import type { StoreNames } from 'idb';
import type { Schema } from './schema';

export type Store = StoreNames<Schema>;
type Listener = (stores: readonly Store[], elsewhere: boolean) => void;

const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel('hence-changes');

otherTabs.onmessage = ({ data }: MessageEvent<Store[]>) => {
  for (const listener of listeners) listener(data, true);
};

export function announceChange(stores: readonly Store[]): void {
  otherTabs.postMessage(stores);
  for (const listener of listeners) listener(stores, false);
}

/** Calls back after each write to a store, here or in another tab. Returns how to stop. */
export function onChange(store: Store, changed: (elsewhere: boolean) => void): () => void {
  const listener: Listener = (stores, elsewhere) => {
    if (stores.includes(store)) changed(elsewhere);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
