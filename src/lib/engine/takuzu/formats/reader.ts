import { cleanLine } from '../../core/formats/clean';
import { unreadable, type Entry, type Reader, type ReadOptions } from '../../core/formats/formats';
import { MAX_TEXT_LENGTH } from '../../core/formats/limits';
import { splitLines } from '../../core/formats/lines';
import { TextReader } from '../../core/formats/reader';
import { sizeWithCells } from '../../core/sizes';
import { countOf } from '../../core/words';
import { takuzuRules } from '../rules';
import { classicFault, joinedBoard, readClassic } from './classic';
import { takuzuNotation } from './notation';

/** Holds the text back while it may be one board whose newlines mean nothing. */
export class TakuzuReader implements Reader {
  private held = '';
  private stream: Reader | undefined;
  private isRefused = false;

  constructor(
    private readonly emit: (entry: Entry) => void,
    private readonly options: ReadOptions = {},
  ) {
    if (options.batch) this.stream = new TextReader(takuzuNotation, emit, options);
  }

  get stopped(): boolean {
    return this.isRefused || (this.stream?.stopped ?? false);
  }

  push(chunk: string): void {
    if (this.stream) return this.stream.push(chunk);
    if (this.isRefused) return;
    this.held += chunk;
    if (this.held.length <= MAX_TEXT_LENGTH) return;
    if (this.options.batch === false) {
      this.isRefused = true;
      this.emit(
        unreadable(
          1,
          'the text is longer than the limit of 1 MB for one puzzle; for a puzzle on each line, use --batch',
        ),
      );
    } else {
      this.stream = new TextReader(takuzuNotation, this.emit, this.options);
      this.stream.push(this.held);
    }
    this.held = '';
  }

  end(): void {
    if (this.stream) this.stream.end();
    else if (!this.isRefused)
      readWhole(this.held, this.options).forEach((entry) => this.emit(entry));
  }
}

function readWhole(text: string, options: ReadOptions): Entry[] {
  const lines = splitLines(text).map(cleanLine);
  const cells = lines.join('');
  const isClassic = cells !== '' && !/[^BR ]/i.test(cells);
  const classic = isClassic ? readClassic(lines, options) : undefined;
  const isSeveral =
    options.batch === undefined &&
    lines.length > 1 &&
    classic?.ok &&
    takuzuRules.conflicts(classic.board).length > 0;
  if (classic && !isSeveral) return [classic];

  const entries: Entry[] = [];
  const reader = new TextReader(takuzuNotation, (entry) => entries.push(entry), options);
  reader.push(text);
  reader.end();
  const isRead = entries.every((entry) => entry.ok);
  if (classic) return isRead ? entries : [classic];
  if (isClassic && !isRead && !entries.some((entry) => entry.ok && entry.board.size > 2))
    return [classicFault(lines)];
  if (/[^BR. ]/i.test(cells) || (isRead && (entries.length === 1 || options.batch === undefined)))
    return entries;
  return readDotted(lines, options) ?? entries;
}

/** With dots for blanks, newlines may still stand anywhere, unless the lines are plainly rows. */
function readDotted(all: readonly string[], { batch }: ReadOptions): Entry[] | undefined {
  const lines = all.slice(0, all.findLastIndex(Boolean) + 1);
  if (lines.length < 2 || lines.includes('')) return undefined;
  const areAllPuzzles = lines.every(
    (line) => sizeWithCells(takuzuRules, line.length) && line.length >= 16,
  );
  const board = lines.some((line) => line.includes(' ')) ? undefined : joinedBoard(lines);
  const areRows =
    board?.size === lines.length ||
    (lines.length < lines[0].length &&
      lines.every((line) => line.length === lines[0].length) &&
      lines[0].length % (board?.size ?? 1) !== 0);
  if (board && !areRows && (batch === false || !areAllPuzzles))
    return [{ ok: true, line: 1, board }];
  if (batch !== false || !areAllPuzzles) return undefined;
  const found = `${countOf(lines.length, 'line')} of ${countOf(lines[0].length, 'cell')}`;
  return [
    unreadable(
      1,
      `found ${found}, which do not make one board; for a puzzle on each line, use --batch`,
    ),
  ];
}
