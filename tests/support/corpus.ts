import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const CORPUS_DIR = resolve(process.env.CORPUS_DIR ?? '../shared/corpus');
export const hasCorpus = existsSync(CORPUS_DIR);

/** Set by `npm run test:corpus`. */
export const wholeCorpus = process.env.CORPUS_WHOLE === '1';

export function corpusLines(file: string) {
  return readFileSync(resolve(CORPUS_DIR, file), 'utf8').split(/\r?\n/).filter(Boolean);
}

/** The rows of a tab-separated file, keyed by its header. */
export function corpusRows(file: string): Record<string, string>[] {
  const [header, ...rows] = corpusLines(file).map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

/** About `count` evenly spread items, or all of them in a whole run. */
export function sample<Item>(items: Item[], count: number) {
  const stride = wholeCorpus ? 1 : Math.max(1, Math.floor(items.length / count));
  return items.filter((_, at) => at % stride === 0);
}
