/** The rating of each technique's simplest instance. */
export const RATING = {
  pair: 1.0,
  sandwich: 1.2,
  'full-colour': 1.5,
  'repeated-line': 2.0,
} as const;
