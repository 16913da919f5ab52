import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

export class UnreadableFile extends Error {}

const CHUNK_BYTES = 64 * 1024;
const STANDARD_INPUT = 0;

/** The bytes of a file, or for `-` of standard input, as they come. Throws UnreadableFile. */
export async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    const stats = file === '-' ? fstatSync(STANDARD_INPUT) : statSync(file);
    if (stats.isDirectory()) throw new Error('it is a folder');
    // A pipe or a terminal may keep us waiting, while threads have results to print.
    if (!stats.isFile()) yield* file === '-' ? process.stdin : createReadStream(file);
    else yield* chunksOnDisk(file);
  } catch (error) {
    const { errno, message } = error as NodeJS.ErrnoException;
    const cause = errno ? getSystemErrorMap().get(errno)?.[1] : undefined;
    const name = file === '-' ? 'standard input' : `'${file}'`;
    throw new UnreadableFile(`Cannot read ${name}: ${cause ?? message}.`);
  }
}

/** Reads directly, which starts sooner than a stream and never changes thread. */
function* chunksOnDisk(file: string): Generator<Uint8Array> {
  const descriptor = file === '-' ? STANDARD_INPUT : openSync(file, 'r');
  try {
    for (;;) {
      const chunk = new Uint8Array(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    if (descriptor !== STANDARD_INPUT) closeSync(descriptor);
  }
}
