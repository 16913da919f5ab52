import { expose } from 'comlink';
import * as reading from './import';
import * as learn from './learn';
import * as play from './play';
import * as puzzles from './puzzles';
import * as solve from './solve';

const engine = { ...learn, ...play, ...puzzles, ...reading, ...solve };

export type Engine = typeof engine;

expose(engine);
