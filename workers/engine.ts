import { expose } from 'comlink';
import * as play from './play';
import * as puzzles from './puzzles';

const engine = { ...play, ...puzzles };

export type Engine = typeof engine;

expose(engine);
