import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'hence-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Where Debian puts Simon Tatham's puzzles, which is not on every PATH. */
const GAMES_FOLDER = '/usr/games';

export interface Finished {
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly lines: readonly string[];
  readonly errors: string;
}

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), GAMES_FOLDER];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** The program that an environment variable names, if it is set. */
export function namedProgram(variable: string): string | undefined {
  const path = process.env[variable];
  if (path && !existsSync(path)) throw new Error(`${variable} names ${path}: no such file.`);
  return path || undefined;
}

export function scratchFile(name: string, text: string): string {
  const path = join(SCRATCH, name);
  writeFileSync(path, text);
  return path;
}

export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

/** Runs a program from a file to a file. Bash times it, since Node cannot ask a child's CPU time. */
export function timed(command: readonly string[], input = '', goodStatuses = [0]): Finished {
  const files = [scratchFile('input', input), join(SCRATCH, 'output')];
  const script = 'TIMEFORMAT="%3R %3U %3S"; time "${@:3}" <"$1" >"$2"';
  const { status, stderr, error } = spawnSync(
    'bash',
    ['-c', script, 'bash', ...files, ...command],
    {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C' },
    },
  );
  if (error) throw error;
  if (status === null || !goodStatuses.includes(status)) {
    throw new Error(`${command.join(' ')} ended with status ${status}:\n${stderr}`);
  }
  const [wall, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  const lines = readFileSync(files[1], 'utf8').split('\n').filter(Boolean);
  return { cpuMs: 1000 * (user + system), wallMs: 1000 * wall, lines, errors: stderr };
}
