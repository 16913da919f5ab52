import type { Search } from '../../core/search';
import { searchByLearning } from './learning';

export const searchSudoku: Search = searchByLearning;
