import type { Finder, Ladder, Logic } from '../core/logic';
import { sudokuCatalogue } from './catalogue';
import { boxLineReductions, directLocks, pointing } from './techniques/intersections';
import { hiddenSingles, lastCells, nakedSingles } from './techniques/singles';
import { directHiddenSets, hiddenSets, nakedSets } from './techniques/subsets';

const finders = {
  'last-cell': lastCells,
  'hidden-single': hiddenSingles,
  'naked-single': nakedSingles,
  'direct-locked-candidates': directLocks,
  'pointing-pair': pointing,
  'box-line-reduction': boxLineReductions,
  'direct-hidden-pair': directHiddenSets(2),
  'direct-hidden-triple': directHiddenSets(3),
  'naked-pair': nakedSets(2),
  'locked-pair': nakedSets(2, 'locked'),
  'hidden-pair': hiddenSets(2),
  'naked-triple': nakedSets(3),
  'locked-triple': nakedSets(3, 'locked'),
  'hidden-triple': hiddenSets(3),
  'naked-quad': nakedSets(4),
  'hidden-quad': hiddenSets(4),
} satisfies Record<string, Finder>;

function rungs(...ids: (keyof typeof finders)[]): Ladder {
  return ids.map((id) => finders[id]);
}

const classic = rungs(
  'naked-single',
  'hidden-single',
  'pointing-pair',
  'box-line-reduction',
  'naked-pair',
  'hidden-pair',
);
const rating = rungs(
  'last-cell',
  'hidden-single',
  'direct-locked-candidates',
  'direct-hidden-pair',
  'naked-single',
  'direct-hidden-triple',
  'pointing-pair',
  'box-line-reduction',
  'naked-pair',
  'hidden-pair',
  'naked-triple',
  'hidden-triple',
  'naked-quad',
  'hidden-quad',
);

export const sudokuLogic: Logic = {
  catalogue: sudokuCatalogue,
  finders,
  ladders: { classic, rating, hints: rating },
};
