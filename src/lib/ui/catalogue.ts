import type { GameId } from '../engine/core/board';
import type { TechniqueInfo } from '../engine/core/logic';

/** A game's techniques. The lessons are long, so they load only when a page needs them. */
export async function loadCatalogue(game: GameId): Promise<readonly TechniqueInfo[]> {
  return game === 'sudoku'
    ? (await import('../engine/sudoku/catalogue')).sudokuCatalogue
    : (await import('../engine/takuzu/catalogue')).takuzuCatalogue;
}

export async function techniqueName(game: GameId, id: string): Promise<string> {
  return (await loadCatalogue(game)).find((technique) => technique.id === id)?.name ?? id;
}
