import { Lane } from './lane';

function spawn(): Worker {
  return new Worker(new URL('../../../workers/engine.ts', import.meta.url), { type: 'module' });
}

/** For what a player is waiting on: hints, checks, a new puzzle. */
export const interactive = new Lane(spawn);

/** For what can take long, so that a hint never waits behind it. */
export const background = new Lane(spawn);
