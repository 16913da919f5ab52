import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgressLine } from '../../../src/cli/progress';

function progressOn(isTTY: boolean, total: number) {
  const written: string[] = [];
  const screen = { isTTY, columns: 80, write: (text: string) => written.push(text) > 0 };
  return { written, progress: new ProgressLine(total, screen, false) };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('a terminal shows long work, and is left clean', () => {
  const { written, progress } = progressOn(true, 50);
  progress.advance(3);
  expect(written).toEqual([]);
  vi.advanceTimersByTime(2500);
  progress.draw({ work: 1, fraction: 0.25 });
  progress.draw();
  progress.clear();
  expect(written).toEqual(['\r\x1b[KWorking for 2 s, 3 of 50 done, this puzzle 25%', '\r\x1b[K']);
});

test('a file or a pipe gets no progress', () => {
  const { written, progress } = progressOn(false, 1);
  vi.advanceTimersByTime(2500);
  progress.advance(1000);
  progress.clear();
  expect(written).toEqual([]);
});
