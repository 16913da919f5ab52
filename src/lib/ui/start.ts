import { goto } from '$app/navigation';
import type { PuzzleToPlay } from '../play/saved-game';
import { resumeGame } from '../storage/games';
import { puzzleHref } from './links';

/** Opens a puzzle on the play page, resuming any progress on it. */
export async function startPuzzle(puzzle: PuzzleToPlay): Promise<void> {
  await resumeGame(puzzle);
  await goto(puzzleHref('/play/', puzzle));
}
