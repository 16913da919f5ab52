import { createReadStream, fstatSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { createDecoder } from '../lib/engine/core/formats/decode';
import type { Entry } from '../lib/engine/core/formats/formats';
import { uniquenessTest } from '../lib/engine/library/read';
import { loadSolver } from './engines';
import { EXIT } from './exit';
import { awaitedInput } from './help';
import type { Printer } from './printer';
import { addMessage, emptyPrintout } from './printout';
import type { ProgressLine } from './progress';
import type { FileSource, Request } from './request';
import type { Runner } from './task';

interface Outlets {
  readonly runner: Runner;
  readonly printer: Printer;
  readonly progress: ProgressLine;
}

class UnreadableFile extends Error {}

async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    if (file !== '-') yield* createReadStream(file);
    // Node's own stream would pass a folder off as empty input.
    else yield* fstatSync(0).isDirectory() ? createReadStream('', { fd: 0 }) : process.stdin;
  } catch (error) {
    const { errno = 0, code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno)?.[1];
    const name = file === '-' ? 'standard input' : `'${file}'`;
    throw new UnreadableFile(`Cannot read ${name}: ${cause ?? message}.`);
  }
}

/** Streams each file's puzzles to the runner. A file that cannot be read does not stop the rest. */
export async function readFiles(
  { game, timeoutMs }: Request,
  { files, batch }: FileSource,
  { runner, printer, progress }: Outlets,
): Promise<void> {
  const { formats, search } = await loadSolver(game);
  const options = { batch, sharesBuffers: true, isUnique: uniquenessTest(search, timeoutMs) };

  async function say(message: string, exitStatus: number): Promise<void> {
    await runner.finish();
    const printout = { ...emptyPrintout(), exitStatus };
    addMessage(printout, game, message);
    await printer.print(printout);
  }

  async function read(file: string): Promise<void> {
    const origin = file === '-' ? '' : file;
    const typed = file === '-' && process.stdin.isTTY;
    if (typed) await say(awaitedInput(game, batch), 0);
    const entries: Entry[] = [];
    const reader = formats.reader((entry) => entries.push(entry), options);
    const decoder = createDecoder();
    for await (const chunk of chunksOf(file)) {
      if (typed) progress.restart();
      reader.push(decoder.push(chunk));
      await runner.run(entries.splice(0), origin);
      if (reader.stopped) break;
    }
    if (typed) progress.restart();
    reader.push(decoder.end());
    reader.end();
    await runner.run(entries, origin);
  }

  for (const file of files) {
    try {
      await read(file);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      await say(error.message, EXIT.invalid);
    }
  }
}
