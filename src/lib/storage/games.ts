import type { Move } from '../play/move';
import type { Puzzle, SavedGame } from '../play/saved-game';
import { read, write } from './database';

/** Writes a game's record and its new moves together. Earlier moves are not touched. */
export async function saveGame(saved: SavedGame, moves: readonly Move[] = []): Promise<void> {
  await write(['games', 'moves'], async (transaction) => {
    const puts = [
      transaction.objectStore('games').put(saved),
      ...moves.map((move) => transaction.objectStore('moves').put({ ...move, gameId: saved.id })),
    ];
    // Without this, the commit would wait for a page that may be closing.
    transaction.commit();
    await Promise.all(puts);
  });
}

export function loadGame(id: string): Promise<SavedGame | undefined> {
  return read((database) => database.get('games', id));
}

export function loadMoves(gameId: string): Promise<Move[]> {
  return read((database) => database.getAll('moves', IDBKeyRange.bound([gameId], [gameId, []])));
}

/** The attempt at these clues that was played last. */
export async function lastGameOf({ game, clues }: Puzzle): Promise<SavedGame | undefined> {
  const all = await read((database) => database.getAllFromIndex('games', 'puzzle', [game, clues]));
  return all.sort((a, b) => b.playedAt - a.playedAt)[0];
}

export function gameToContinue(): Promise<SavedGame | undefined> {
  return read(async (database) => {
    const byRecency = database.transaction('games').store.index('playedAt');
    for await (const { value } of byRecency.iterate(null, 'prev')) {
      if (value.finishedAt === undefined) return value;
    }
    return undefined;
  });
}

export function allGames(): Promise<SavedGame[]> {
  return read((database) => database.getAll('games'));
}
