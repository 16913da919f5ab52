// Each run loads only the part of the engine that it needs: a plain solve is often over sooner
// than the techniques and generators could be loaded.
import type { GameId } from '../lib/engine/core/board';
import type { Game, Solver } from '../lib/engine/core/game';

export async function loadSolver(id: GameId): Promise<Solver> {
  return id === 'sudoku'
    ? (await import('../lib/engine/sudoku/solver')).sudokuSolver
    : (await import('../lib/engine/takuzu/solver')).takuzuSolver;
}

export async function loadGame(id: GameId): Promise<Game> {
  return id === 'sudoku'
    ? (await import('../lib/engine/sudoku/game')).sudokuGame
    : (await import('../lib/engine/takuzu/game')).takuzuGame;
}
