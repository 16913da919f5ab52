import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { sudoku, type Graded } from '../../../src/lib/engine';
import { binOf, command, startCommand } from '../../support/commands';
import { wholeCorpus } from '../../support/corpus';

const puzzles = ['a', 'b', 'c'].map((seed) => sudoku.generate({ seed }) as Graded);

describe.each(['1', '2'])('with --jobs %s', (jobs) => {
  test('each line is answered before the next is sent', async () => {
    const { child, ended } = startCommand('sudoku', ['--jobs', jobs]);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const { puzzle, solution } of puzzles) {
      child.stdin.write(`${puzzle}\n`);
      expect((await answers.next()).value).toBe(solution);
    }
    child.stdin.end();
    expect(await ended).toEqual({ status: 0, stderr: '' });
  });

  test('a closed pipe ends the command quietly, though its input stays open', async () => {
    const { child, ended } = startCommand('sudoku', ['--jobs', jobs]);
    child.stdout.destroy();
    await once(child.stdout, 'close');
    child.stdin.write(`${puzzles[0].puzzle}\n`);
    expect(await ended).toEqual({ status: 0, stderr: '' });
  });

  // The short run has less input, and less room for it.
  const [lines, megabytes] = wholeCorpus ? [1_000_000, 64] : [120_000, 16];
  test(`${lines} lines stream through a ${megabytes} MB heap`, () => {
    const { puzzle, solution } = puzzles[0];
    const args = [`--max-old-space-size=${megabytes}`, binOf('sudoku'), '--json', '--jobs', jobs];
    const { status, stdout } = spawnSync(process.execPath, args, {
      input: `${puzzle}\n`.repeat(lines),
      maxBuffer: Infinity,
    });
    const answer = `${JSON.stringify({ puzzle, status: 'unique', solution })}\n`;
    expect([status, stdout.length]).toEqual([0, lines * answer.length]);
    expect(stdout.equals(Buffer.alloc(stdout.length, answer))).toBe(true);
  });
});

const mixed = (length: number) =>
  Array.from({ length }, (_, at) => {
    const { puzzle } = puzzles[at % puzzles.length];
    if (at % 17 === 5) return puzzle.slice(1);
    return at % 13 === 3 ? puzzle.replace(/\d/, '9') : puzzle;
  }).join('\n');

test.each([
  ['sudoku', '- missing.txt', mixed(3000)],
  ['sudoku', '--steps --grade --format grid', mixed(20)],
  ['0hh1', '--generator a --count 40 --size 6', ''],
] as const)('%s %s prints the same on three threads as on one', (name, typed, input) => {
  const alone = command(name, typed.split(' '), input);
  expect(alone.stdout.length).toBeGreaterThan(1000);
  expect(command(name, [...typed.split(' '), '--jobs', '3'], input)).toEqual(alone);
});
