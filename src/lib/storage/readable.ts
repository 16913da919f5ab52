import { unwrap } from 'idb';
import { noteUnread } from './trouble';

/**
 * The result of a `get`, or nothing if the browser has lost the file that held the record. Only
 * large records have such a file. The transaction goes on, so that one loss does not hide the rest.
 */
export async function ifReadable<Value>(get: Promise<Value>): Promise<Value | undefined> {
  // In memory there is no request.
  const request = unwrap(get) as IDBRequest | undefined;
  request?.addEventListener('error', (event) => {
    if (!isLoss(request.error)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  try {
    return await get;
  } catch (error) {
    if (!isLoss(error)) throw error;
    noteUnread();
    return undefined;
  }
}

interface Source<Key, Value> {
  getAllKeys(): Promise<Key[]>;
  get(key: Key): Promise<Value | undefined>;
}

export async function readableRecords<Key, Value>(store: Source<Key, Value>): Promise<Value[]> {
  const keys = await store.getAllKeys();
  const records = await Promise.all(keys.map((key) => ifReadable(store.get(key))));
  return records.filter((record) => record !== undefined);
}

function isLoss(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'NotReadableError';
}
