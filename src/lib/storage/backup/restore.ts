import { writeToDisk } from '../database';
import { keyOf, keyText } from '../layout';
import type { RecordOf, Store, Writing } from '../schema';
import { addTo, BACKED_UP, kindOf, PLAIN_STORES, type Backup, type Counts } from './format';
import { GameMerger, type Outcome } from './merge-games';

export type Restored = Record<Outcome, Counts>;

/** Notes what became of one record. Its promise resolves when the disk has caught up. */
type Tally = (
  outcome: Outcome,
  store: Store,
  record: RecordOf<Store>,
) => Promise<unknown> | undefined;

const RECORDS_BETWEEN_REPORTS = 50;

/**
 * Merges a backup into what is stored, in one transaction: all of it or none. It rejects with a
 * DiskFault if the disk cannot take it, and with whatever `report` throws.
 */
export function restoreBackup(
  backup: Backup,
  report: (fraction: number) => void = () => undefined,
): Promise<Restored> {
  const total = backup.games.length + Object.values(backup.records).flat().length;
  return writeToDisk([...BACKED_UP, 'moves'], async (transaction) => {
    const restored: Restored = { added: {}, updated: {}, kept: {}, forked: {} };
    let done = 0;
    const tally: Tally = (outcome, store, record) => {
      addTo(restored[outcome], store, record);
      if (++done % RECORDS_BETWEEN_REPORTS !== 0) return undefined;
      report(done / total);
      // Requests are answered in order, so this one waits for all before it.
      return transaction.objectStore(store).getKey('');
    };

    const merger = new GameMerger(transaction, await transaction.objectStore('games').getAll());
    for (const game of backup.games) await tally(await merger.merge(game), 'games', game.saved);
    for (const store of PLAIN_STORES) {
      await mergeRecords(transaction, store, backup.records[store] ?? [], tally);
    }
    report(1);
    return restored;
  });
}

async function mergeRecords<Name extends Store>(
  transaction: Writing,
  name: Name,
  records: readonly RecordOf<Name>[],
  tally: Tally,
): Promise<void> {
  const store = transaction.objectStore(name);
  const idOf = (record: unknown): string => keyText(keyOf(name, record));
  const stored = new Map((await store.getAll()).map((record) => [idOf(record), record]));
  const { rank = () => 0 } = kindOf(name);
  for (const record of records) {
    const ours = stored.get(idOf(record));
    const isNews = !ours || rank(record) > rank(ours);
    // A put that fails aborts the transaction, which reports it.
    if (isNews) store.put(record).catch(() => undefined);
    await tally(!isNews ? 'kept' : ours ? 'updated' : 'added', name, record);
  }
}
