import type { TechniqueInfo } from '../core/logic';

export const takuzuCatalogue: readonly TechniqueInfo[] = [
  {
    id: 'pair',
    name: 'Pair',
    family: 'No three together',
    level: 'easy',
    idea: 'Three tiles of one colour may never stand together in a row or column. So when two stand side by side, the cell at each end of the pair takes the other colour.',
    lookFor: 'Two touching tiles of one colour, across or down, with an empty cell at either end.',
  },
  {
    id: 'sandwich',
    name: 'Sandwich',
    family: 'No three together',
    level: 'easy',
    idea: 'A gap between two tiles of one colour cannot take that colour too, because that would make three together. It takes the other colour.',
    lookFor: 'A single empty cell with the same colour on both sides, or above and below.',
  },
  {
    id: 'full-colour',
    name: 'Full colour',
    family: 'Counting',
    level: 'easy',
    idea: 'Every row and column is half red and half blue. Once a line has its half of one colour, all its empty cells take the other.',
    lookFor: 'Lines that are nearly full, or that lean heavily to one colour. Count that colour.',
  },
  {
    id: 'repeated-line',
    name: 'Repeated line',
    family: 'No two lines the same',
    level: 'medium',
    idea: 'A line with two gaps, which needs one red and one blue, can be finished in only two ways. If one of them would copy a finished line, it must be the other.',
    lookFor:
      'A row with two gaps. Compare it with each finished row, and do the same for the columns.',
  },
];
