import type { Cell } from '../play/cell';
import { jumpTo } from '../play/edits';
import { GameLog } from '../play/game-log';
import type { Action } from '../play/move';
import { newGame, type Puzzle, type PuzzleToPlay, type SavedGame } from '../play/saved-game';
import { write } from './database';
import { movesOf, type Writing } from './schema';

type GameStores = ['games', 'moves'];

const GAME_STORES: GameStores = ['games', 'moves'];

/** Records in each unfinished game of these clues that the solver has shown them, so it is no win. */
export async function revealGames(puzzle: Puzzle): Promise<void> {
  await write(GAME_STORES, async (transaction) => {
    for (const saved of await attemptsAt(transaction, puzzle)) {
      if (saved.finishedAt === undefined && !saved.revealed) await reveal(transaction, saved);
    }
  });
}

/**
 * Makes a position from the solver the one that the play page will open. An unfinished game takes
 * it as one move, so Undo brings the player's own position back.
 */
export async function handOver(puzzle: PuzzleToPlay, cells: readonly Cell[]): Promise<void> {
  await write(GAME_STORES, async (transaction) => {
    const [last] = await attemptsAt(transaction, puzzle);
    const saved = last && last.finishedAt === undefined ? last : newGame(puzzle);
    const playedAt = Math.max(Date.now(), (last?.playedAt ?? 0) + 1);
    await reveal(transaction, { ...saved, playedAt }, cells);
  });
}

/** The last played first. */
async function attemptsAt(transaction: Writing<GameStores>, puzzle: Puzzle): Promise<SavedGame[]> {
  const byPuzzle = transaction.objectStore('games').index('puzzle');
  const attempts = await byPuzzle.getAll([puzzle.game, puzzle.clues]);
  return attempts.sort((a, b) => b.playedAt - a.playedAt);
}

async function reveal(
  transaction: Writing<GameStores>,
  saved: SavedGame,
  cells?: readonly Cell[],
): Promise<void> {
  const moves = transaction.objectStore('moves');
  const log = new GameLog(saved, await moves.getAll(movesOf(saved.id)));
  const actions: (Action | undefined)[] = [
    log.session.revealed ? undefined : { kind: 'reveal' },
    cells && jumpTo(log.session, cells, 'handover'),
  ];
  for (const action of actions) {
    if (action) await moves.put({ ...log.add(action, saved.clock), gameId: saved.id });
  }
  await transaction.objectStore('games').put(log.summarise(saved));
}
