import { read } from './database';
import { putNow, type Stash } from './put-now';
import { rebuildGame } from './rebuild-game';
import { mergeLogs } from '../play/move';
import { movesOf, VERSION, type Database, type RecordOf, type Records } from './schema';
import { isSound } from './shapes';

/** Saves the stashes of these names in localStorage, without undoing anything done since. */
export async function rescue(names: readonly string[]): Promise<void> {
  for (const name of names) {
    const writes = writesIn(localStorage.getItem(name));
    if (!writes) continue;
    // If the disk still refuses them, this page stashes them again under its own name.
    await putNow(await read((database) => stillWanted(database, writes)));
    localStorage.removeItem(name);
  }
}

/** Nothing, for a stash that is unreadable or from a newer version. It is left as it is. */
function writesIn(text: string | null): readonly Records[] | undefined {
  try {
    const { version, writes }: Stash = JSON.parse(text ?? '');
    return version <= VERSION && Array.isArray(writes) ? writes : undefined;
  } catch {
    return undefined;
  }
}

async function stillWanted(database: Database, writes: readonly Records[]): Promise<Records> {
  const sound = <Name extends 'games' | 'moves' | 'settings'>(store: Name): RecordOf<Name>[] =>
    writes
      .flatMap((records): readonly unknown[] => records[store] ?? [])
      .filter((record) => isSound(store, record));

  const settings = [];
  for (const setting of sound('settings')) {
    const stored = await database.get('settings', setting.name);
    if (!stored || stored.changedAt <= setting.changedAt) settings.push(setting);
  }

  const moves = sound('moves');
  const games = [];
  for (const [id, stashed] of new Map(sound('games').map((saved) => [saved.id, saved]))) {
    const stored = await database.get('games', id);
    const latest = stored && stored.playedAt > stashed.playedAt ? stored : stashed;
    const own = moves.filter(({ gameId }) => gameId === id);
    const log = mergeLogs(await database.getAll('moves', movesOf(id)), own);
    games.push(rebuildGame(latest, log) ?? latest);
  }
  return { games, moves, settings };
}
