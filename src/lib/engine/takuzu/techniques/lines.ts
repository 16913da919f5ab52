import { allLines, EMPTY, lineCells, type Board, type Mark, type Unit } from '../../core/board';
import { fits } from '../line-completions';

/** A row or column of a board. A place in it is counted from 0, in reading order. */
export interface Line {
  /** Rows are numbered from 0, and columns after them. */
  readonly id: number;
  readonly unit: Unit;
  readonly cells: readonly number[];
  readonly colours: readonly number[];
  /** The empty places. */
  readonly gaps: readonly number[];
}

type Layout = Pick<Line, 'unit' | 'cells'>;

const layouts = new Map<number, Layout[]>();
const linesByBoard = new WeakMap<Board, Line[]>();

function layoutOf(size: number): Layout[] {
  let layout = layouts.get(size);
  if (!layout) {
    layout = allLines(size).map((unit) => ({ unit, cells: lineCells(unit, size) }));
    layouts.set(size, layout);
  }
  return layout;
}

export function cellsOfLine(size: number, id: number): readonly number[] {
  return layoutOf(size)[id].cells;
}

export function readLine(board: Board, id: number): Line {
  const { unit, cells } = layoutOf(board.size)[id];
  const colours = cells.map((cell) => board.cells[cell]);
  return { id, unit, cells, colours, gaps: placesOf(colours, EMPTY) };
}

/** Every row, then every column, of a board that will not change. Each is read when first needed. */
export function* linesOf(board: Board): Generator<Line> {
  const lines = linesByBoard.get(board) ?? [];
  linesByBoard.set(board, lines);
  for (let id = 0; id < 2 * board.size; id++) yield (lines[id] ??= readLine(board, id));
}

export function placesOf(colours: readonly number[], colour: number): number[] {
  const places: number[] = [];
  for (let place = 0; place < colours.length; place++) {
    if (colours[place] === colour) places.push(place);
  }
  return places;
}

/** How many more tiles of a colour the line needs. */
export function tilesLeft({ colours }: Line, colour: number): number {
  return colours.length / 2 - placesOf(colours, colour).length;
}

/** The finished parallel lines that agree with every tile of this one. */
export function finishedTwins(board: Board, line: Line): Line[] {
  return [...linesOf(board)].filter(
    (other) =>
      other !== line &&
      other.unit.kind === line.unit.kind &&
      other.gaps.length === 0 &&
      fits(line.colours, other.colours),
  );
}

export function cellsAt(line: Line, places: readonly number[]): number[] {
  return places.map((place) => line.cells[place]);
}

export function marksAt(line: Line, places: readonly number[], colour: number): Mark[] {
  return places.map((place) => [line.cells[place], colour]);
}
