import type { Logic } from '../core/logic';
import { takuzuCatalogue } from './catalogue';
import { fullColours, pairs, repeatedLines, sandwiches } from './techniques/classic';

const classic = [pairs, sandwiches, fullColours, repeatedLines];

export const takuzuLogic: Logic = {
  catalogue: takuzuCatalogue,
  finders: {
    pair: pairs,
    sandwich: sandwiches,
    'full-colour': fullColours,
    'repeated-line': repeatedLines,
  },
  ladders: { classic, rating: classic, hints: classic },
};
