import { printable } from './printable';

/** A run of text for one stream. */
interface Piece {
  readonly stream: 'stdout' | 'stderr';
  text: string;
}

/** What some puzzles print, in order, and the exit status that they call for. Plain data. */
export interface Printout {
  readonly pieces: Piece[];
  puzzles: number;
  exitStatus: number;
}

export function emptyPrintout(): Printout {
  return { pieces: [], puzzles: 0, exitStatus: 0 };
}

/** Neighbouring texts for one stream are joined, so that they cost one write. */
function addText({ pieces }: Printout, stream: Piece['stream'], text: string): void {
  const last = pieces.at(-1);
  if (last?.stream === stream) last.text += text;
  else pieces.push({ stream, text });
}

/** A message may quote the user's text, so this is the only way on to standard error. */
export function addMessage(printout: Printout, command: string, message: string): void {
  addText(printout, 'stderr', `${command}: ${printable(message)}\n`);
}

export function addResult(printout: Printout, text: string): void {
  if (text) addText(printout, 'stdout', text);
}
