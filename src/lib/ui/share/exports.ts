import { GAME_IDS, type GameId } from '../../engine/core/board';
import type { FileFormat, NamedBoard } from '../../engine/core/formats/formats';
import { linesFile } from '../../engine/core/formats/write';
import { fromLine } from '../../engine/core/line';
import { RULES } from '../../engine/rules';
import { SUDOKU_FILES } from '../../engine/sudoku/formats/write';
import type { Puzzle } from '../../play/saved-game';
import { inSlices } from '../../play/slices';

/** One file that a list of puzzles can be saved as. */
export interface Export {
  readonly game: GameId;
  readonly format: FileFormat;
  readonly count: number;
  readonly fileName: string;
  write(): string;
}

/** The games' own `Formats` would bring their readers into the page. */
const FILES: Readonly<Record<GameId, readonly FileFormat[]>> = {
  sudoku: SUDOKU_FILES,
  '0hh1': [linesFile(RULES['0hh1'])],
};

const LONGEST_FILE_NAME = 60;

/** A file holds one game, as the readers expect, so a mixed list is offered game by game. */
export async function exportsOf(
  name: string,
  puzzles: readonly (Puzzle & { readonly title?: string })[],
): Promise<Export[]> {
  const byGame: Record<GameId, NamedBoard[]> = { sudoku: [], '0hh1': [] };
  await inSlices(puzzles, ({ game, clues, title }) => {
    byGame[game].push({ board: fromLine(RULES[game], clues), title });
  });
  const games = GAME_IDS.filter((game) => byGame[game].length > 0);
  return games.flatMap((game) => {
    const boards = byGame[game];
    const stem = fileStem(name) + (games.length > 1 ? ` ${game}` : '');
    return FILES[game]
      .filter((format) => format.holds(boards))
      .map((format) => ({
        game,
        format,
        count: boards.length,
        fileName: `${stem}.${format.extension}`,
        write: () => format.write(boards, name),
      }));
  });
}

/** The name without what some file system refuses, or takes for a folder or a hidden file. */
function fileStem(name: string): string {
  const words = name.replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ');
  const short = [...words].slice(0, LONGEST_FILE_NAME).join('');
  return short.replace(/^[. ]+|[. ]+$/g, '') || 'Puzzles';
}
