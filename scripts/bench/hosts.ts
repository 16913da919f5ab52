import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { SCRATCH } from './process';
import type { Measured, Task } from './task';

/** Somewhere to run our side of a row. */
export interface Host {
  readonly name: string;
  perform(task: Task): Promise<Measured>;
  close(): Promise<void>;
}

export async function nodeHost(): Promise<Host> {
  const script = await bundle('in-node');
  return {
    name: `Node ${process.versions.node}`,
    async perform(task) {
      const options = { input: JSON.stringify(task), maxBuffer: Infinity };
      return JSON.parse(execFileSync(process.execPath, [script], options).toString());
    },
    async close() {},
  };
}

export async function chromiumHost(): Promise<Host> {
  const { chromium } = await import('@playwright/test');
  const { chromiumOptions } = await import('../chromium');
  const source = readFileSync(await bundle('in-worker'), 'utf8');
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage();
  return {
    name: `a worker in Chromium ${browser.version()}`,
    perform: (task) =>
      page.evaluate(
        ([code, message]) => {
          const worker = new Worker(URL.createObjectURL(new Blob([code])));
          return new Promise<Measured>((resolve, reject) => {
            worker.addEventListener('message', ({ data }) => resolve(data));
            worker.addEventListener('error', (event) => reject(new Error(event.message)));
            worker.postMessage(message);
          }).finally(() => worker.terminate());
        },
        [source, task] as const,
      ),
    close: () => browser.close(),
  };
}

/** Unbundled, every import is a getter, which distorts the hot loops. */
async function bundle(name: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      ssr: `scripts/bench/${name}.ts`,
      outDir: SCRATCH,
      emptyOutDir: false,
      // As in the published build: V8 folds a `const` table into a loop, but not a `var`.
      rolldownOptions: {
        output: { topLevelVar: false, format: 'cjs', entryFileNames: `${name}.cjs` },
      },
    },
  });
  return join(SCRATCH, `${name}.cjs`);
}
