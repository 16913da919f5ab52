import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { binOf, buildDist, command, quickEnv } from '../../support/commands';

function blocksIn(file: string, language: string) {
  const fence = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm');
  return [...readFileSync(file, 'utf8').matchAll(fence)].map(([, block]) => block);
}

const sessions = blocksIn('docs/commands.md', 'console')
  .flatMap((block) => block.split(/^\$ /m).slice(1))
  .map((session) => session.split(/\n([^]*)/, 2));
const programs = blocksIn('docs/library.md', 'js');

test('the examples are found', () => {
  expect(sessions.length).toBeGreaterThan(8);
  expect(programs.length).toBeGreaterThan(3);
});

test.each(sessions)('$ %s', (typed, shown) => {
  const script = `shopt -s expand_aliases; alias sudoku='node "$1"' 0hh1='node "$2"'\n${typed}`;
  const args = ['-c', `exec 2>&1; ${script}`, 'bash', binOf('sudoku'), binOf('0hh1')];
  const { stdout } = spawnSync('bash', args, { encoding: 'utf8', env: quickEnv });
  const pattern = shown.replace(/[.*+?^$()[\]{}|\\]/g, '\\$&').replaceAll('…', '[^]+');
  expect(stdout).toMatch(new RegExp(`^${pattern}$`));
});

test.each(programs.map((program, at) => [at + 1, program] as const))(
  'library example %i',
  (_, program) => {
    buildDist();
    const checked = program.replace(/^(.+); \/\/ → (.+)$/gm, 'assert.deepStrictEqual($1, $2);');
    expect(checked).not.toContain('→');
    expect(checked).toContain('assert.');
    // Inside the checkout, the package can import itself by name.
    execFileSync(process.execPath, ['--input-type=module'], {
      input: `import assert from 'node:assert';\n${checked}`,
    });
  },
);

test('every option in --help is in the manual', () => {
  const manual = readFileSync('docs/commands.md', 'utf8');
  const options = command('sudoku', ['--help']).stdout.match(/--[a-z]+/g)!;
  expect(options.length).toBeGreaterThan(15);
  expect(options.filter((option) => !manual.includes(`\`${option}`))).toEqual([]);
});
