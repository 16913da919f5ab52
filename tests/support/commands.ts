import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export type CommandName = 'sudoku' | '0hh1';

const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
let built = false;

/** Loading extra certificates can double the time that Node takes to start. */
export const quickEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Brings dist/ up to date, which takes no time when it already is. */
export function buildDist() {
  if (!built) execFileSync(process.execPath, ['scripts/setup.js']);
  built = true;
}

export function binOf(name: CommandName) {
  buildDist();
  return resolve(bin[name]);
}

/** Runs a built command to its end. */
export function command(name: CommandName, args: string[] = [], input: string | Buffer = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [binOf(name), ...args], {
    input,
    env: quickEnv,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

/** Starts a built command, for tests that talk to it while it runs. */
export function startCommand(name: CommandName, args: string[] = []) {
  const child = spawn(process.execPath, [binOf(name), ...args]);
  onTestFinished(() => void child.kill());
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const ended = new Promise((done) => child.on('close', (status) => done({ status, stderr })));
  return { child, ended };
}

export function linesOf(text: string) {
  return text.split('\n').slice(0, -1);
}

export function jsonLines(text: string) {
  return linesOf(text).map((line) => JSON.parse(line));
}

/** A folder outside the checkout, removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hence-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
