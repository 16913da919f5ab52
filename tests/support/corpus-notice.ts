import { CORPUS_DIR, hasCorpus } from './corpus';

export function setup() {
  if (!hasCorpus) console.warn(`The corpus tests are skipped: ${CORPUS_DIR} does not exist.`);
}
