import { describe, expect, it } from 'vitest';
import { agreement, rateSudoku } from '../support/agreement';
import { corpusRows, hasCorpus, sample } from '../support/corpus';

describe('the measure of agreement', () => {
  it('matches a worked example with ties', () => {
    // Ranks 1, 2.5, 2.5, 4 against 1, 2, 4, 3.
    const measured = agreement([1.2, 2, 2, 7], [1.2, 2.3, 7.1, 7]);
    expect(measured.sameRating).toBe(0.5);
    expect(measured.sameLevel).toBe(0.75);
    expect(measured.spearman).toBeCloseTo(3 / Math.sqrt(4.5 * 5));
  });
});

describe.skipIf(!hasCorpus)('Sudoku ratings', () => {
  it("agree with Sudoku Explainer's", () => {
    const rows = sample(corpusRows('sudoku/rated.tsv'), 150);
    const { sameRating, sameLevel, spearman } = agreement(
      rows.map(({ puzzle }) => rateSudoku(puzzle)),
      rows.map(({ rating }) => Number(rating)),
    );
    expect(sameLevel).toBeGreaterThanOrEqual(0.99);
    expect(sameRating).toBeGreaterThanOrEqual(0.95);
    expect(spearman).toBeGreaterThanOrEqual(0.99);
  });
});
