import { openDB, type IDBPTransaction, type StoreNames } from 'idb';
import { announceChange } from './changes';
import { DATABASE_NAME, MIGRATIONS, type Database, type Schema } from './schema';

type Stores = StoreNames<Schema>[];

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  connection ??= openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    upgrade(database, from) {
      for (const migrate of MIGRATIONS.slice(from)) migrate(database);
    },
  });
  return connection;
}

export async function read<Result>(
  query: (database: Database) => Promise<Result>,
): Promise<Result> {
  return query(await connect());
}

/** Runs `change` in one transaction, and resolves when it is on disk. It may be run again. */
export async function write<Names extends Stores, Result>(
  stores: Names,
  change: (transaction: IDBPTransaction<Schema, Names, 'readwrite'>) => Promise<Result>,
): Promise<Result> {
  const transaction = (await connect()).transaction(stores, 'readwrite', { durability: 'strict' });
  const [result] = await Promise.all([change(transaction), transaction.done]);
  announceChange(stores);
  return result;
}
