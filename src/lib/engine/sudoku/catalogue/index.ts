import type { TechniqueInfo } from '../../core/logic';
import { basicTechniques } from './basics';

export const sudokuCatalogue: readonly TechniqueInfo[] = basicTechniques;
