import { setTimeout as pause } from 'node:timers/promises';
import { onPath } from '../../scripts/chromium';

/** The little that the journey needs of a browser. Clicks and keys are real input. */
export interface Driver {
  readonly version: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Value>(expression: string): Promise<Value>;
  click(x: number, y: number): Promise<unknown>;
  press(key: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const PATIENCE_MS = 90_000;

/** Asks until the answer is truthy. A page that is still loading may throw meanwhile. */
export async function until<Value>(what: string, ask: () => Promise<Value>) {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(100)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

export function program(name: string, debianPackage: string) {
  const path = onPath(name);
  if (!path) throw new Error(`${name} was not found. Run: apt-get install ${debianPackage}`);
  return path;
}
