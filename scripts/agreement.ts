// Prints how far Hence's Sudoku ratings agree with Sudoku Explainer's. See docs/techniques-sudoku.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { agreement, rateSudoku } from '../tests/support/agreement';
import { CORPUS_DIR } from '../tests/support/corpus';

interface Rated {
  readonly puzzle: string;
  readonly rating: number;
}

function readRated(text: string): Rated[] {
  return Array.from(text.matchAll(/^([\d.]{81})\s+(\d+\.\d)/gm), ([, puzzle, rating]) => ({
    puzzle,
    rating: Number(rating),
  }));
}

/** Runs the peer on the file. The last line of the shell's `times` is its children's CPU time. */
function runPeer(command: string, file: string): { text: string; cpuMs: number } {
  const text = execFileSync('sh', ['-c', `${command} "$1" && times`, 'sh', file], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const times = [...text.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = times.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s), 0);
  return { text, cpuMs: 1000 * seconds };
}

const { values, positionals } = parseArgs({
  options: { peer: { type: 'string' } },
  allowPositionals: true,
});
const file = positionals[0] ?? resolve(CORPUS_DIR, 'sudoku/rated.tsv');
const peer = values.peer === undefined ? undefined : runPeer(values.peer, file);
const rated = readRated(peer?.text ?? readFileSync(file, 'utf8'));
if (rated.length === 0) {
  console.error(`No line of ${peer ? "the peer's output" : file} is a puzzle and its rating.`);
  process.exit(2);
}

const before = process.cpuUsage();
const ours = rated.map(({ puzzle }) => rateSudoku(puzzle));
const { user, system } = process.cpuUsage(before);
const cpuMs = (user + system) / 1000;

const { sameRating, sameLevel, spearman } = agreement(
  ours,
  rated.map(({ rating }) => rating),
);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const each = (ms: number): string => `${(ms / rated.length).toFixed(1)} ms of CPU each`;
console.log(`puzzles      ${rated.length}`);
console.log(`same rating  ${percent(sameRating)}`);
console.log(`same level   ${percent(sameLevel)}`);
console.log(`Spearman     ${spearman.toFixed(4)}`);
console.log(`Hence        ${each(cpuMs)}`);
if (peer)
  console.log(`peer         ${each(peer.cpuMs)}, ${(peer.cpuMs / cpuMs).toFixed(1)} times as long`);
