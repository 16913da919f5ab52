import type { Move } from '../play/move';
import { newGame, type PuzzleToPlay, type SavedGame } from '../play/saved-game';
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

/**
 * The attempt at these clues that was played last, or a new one, marked as played now. It is one
 * transaction, so two tabs that open the same link share one game.
 */
export function resumeGame(puzzle: PuzzleToPlay): Promise<SavedGame> {
  return write(['games'], async (transaction) => {
    const games = transaction.objectStore('games');
    const attempts = await games.index('puzzle').getAll([puzzle.game, puzzle.clues]);
    const last = attempts.sort((a, b) => b.playedAt - a.playedAt)[0] ?? newGame(puzzle);
    const { grade = last.grade, daily = last.daily } = puzzle;
    const saved = { ...last, grade, daily, playedAt: Math.max(Date.now(), last.playedAt) };
    await games.put(saved);
    return saved;
  });
}

/** Forgets a game that has no moves. */
export async function dropUntouched(id: string): Promise<void> {
  await write(['games'], async (transaction) => {
    const games = transaction.objectStore('games');
    if ((await games.get(id))?.moves === 0) await games.delete(id);
  });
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
