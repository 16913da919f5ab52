import { goto } from '$app/navigation';
import type { PuzzleToPlay } from '../play/saved-game';
import { resumeGame } from '../storage/games';
import { puzzleHref } from './links';

/** Opens a puzzle on the play page, resuming any progress, and perhaps in this page's place. */
export async function startPuzzle(puzzle: PuzzleToPlay, replaceState = false): Promise<void> {
  await resumeGame(puzzle);
  await goto(puzzleHref('/play/', puzzle), { replaceState });
}
