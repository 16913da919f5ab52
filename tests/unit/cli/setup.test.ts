import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { quickEnv, scratchFolder } from '../../support/commands';

/** A tiny checkout, in which npm and Vite only say that they were called. */
function checkout() {
  const root = scratchFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const lock = (version: string) =>
    write('package-lock.json', JSON.stringify({ packages: { 'node_modules/vite': { version } } }));
  const install = (folder: string) => {
    write(`${folder}/vite/package.json`, '{ "version": "1.0.0" }');
    const build = `console.log('vite'); require('fs').mkdirSync(process.argv.at(-1), { recursive: true })`;
    write(`${folder}/vite/bin/vite.js`, build);
  };
  const setUp = () => {
    const env = { ...quickEnv, PATH: join(root, 'tools') };
    const script = join(root, 'scripts/setup.js');
    const { status, stdout, stderr } = spawnSync(process.execPath, [script], { env });
    expect([status, String(stdout)]).toEqual([0, '']);
    return String(stderr);
  };
  write('scripts/setup.js', readFileSync('scripts/setup.js', 'utf8'));
  write('package.json', '{ "type": "module", "bin": {} }');
  write('tools/npm', '#!/bin/sh\necho npm "$@"');
  for (const path of ['src/cli/a.ts', 'src/lib/engine/b.ts', 'vite.dist.config.js'])
    write(path, '');
  lock('1.0.0');
  return { root, write, lock, install, setUp };
}

test('set-up builds and installs only what is out of date', () => {
  const { write, lock, install, setUp } = checkout();
  install('node_modules');
  expect(setUp()).toBe('vite\n');
  expect(setUp()).toBe('');
  write('src/lib/engine/b.ts', 'changed');
  expect(setUp()).toBe('vite\n');
  lock('2.0.0');
  expect(setUp()).toMatch(/npm ci --ignore-scripts --include=dev.*\nvite\n$/);
});

test('set-up never replaces dependencies that another checkout shares', () => {
  const { root, lock, install, setUp } = checkout();
  install('elsewhere');
  symlinkSync('elsewhere', join(root, 'node_modules'));
  lock('2.0.0');
  expect(setUp()).toMatch(/^node_modules is out of date.*\nvite\n$/);
});
