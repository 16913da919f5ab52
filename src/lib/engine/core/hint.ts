import { hasValue } from './bits';
import type { Mark } from './board';
import type { Budget } from './budget';
import { Effort } from './effort';
import { climb, nextDeduction, type Rung } from './ladder';
import type { Logic } from './logic';
import { applyChanges, type Position } from './position';
import type { Rules } from './rules';
import type { Deduction } from './step';

interface Teachable {
  readonly rules: Rules;
  readonly logic: Logic;
}

/** The work spent on looking past the first step: a hint must still come at once. */
const LOOK_AHEAD_EFFORT = 800_000;

/**
 * The fewest steps found from a position to its next placement, using nothing harder than the
 * ladder would. Where looking that far costs too much, it is the ladder's first step alone.
 */
export function pathToPlacement(game: Teachable, start: Position, budget: Budget): Rung[] {
  const [first] = climb(game.rules, game.logic.ladders.hints, start, budget);
  if (!first || places(first.deduction)) return first ? [first] : [];

  const effort = new Effort(LOOK_AHEAD_EFFORT, budget);
  const rest = effort.attempt((limited) => ladderPath(game, first.after, limited));
  if (!rest) return [first];

  let path = [first, ...rest];
  const techniques = techniquesUpTo(game.logic, path);
  for (let spare = path.length - 2; spare >= 0 && path.length > 2; spare--) {
    const others = path.filter((_, at) => at !== spare);
    path = effort.attempt((limited) => retrace(game, start, others, limited)) ?? path;
  }
  for (let depth = 1; depth < path.length - 1; depth++) {
    path = effort.attempt((limited) => anyPath(game, start, techniques, depth, limited)) ?? path;
  }
  return path;
}

/** Whether the player's own notes, 0 for a cell without any, show a deduction as made already. */
export function isMade({ place, eliminate }: Deduction, notes: ArrayLike<number>): boolean {
  const isGone = ([cell, value]: Mark): boolean =>
    notes[cell] !== 0 && !hasValue(notes[cell], value);
  return place.length === 0 && eliminate.every(isGone);
}

function places(deduction: Deduction): boolean {
  return deduction.place.length > 0;
}

function rung({ rules }: Teachable, before: Position, deduction: Deduction): Rung {
  return { before, deduction, after: applyChanges(rules, before, deduction) };
}

function ladderPath(game: Teachable, start: Position, budget: Budget): Rung[] | undefined {
  const path: Rung[] = [];
  for (const step of climb(game.rules, game.logic.ladders.hints, start, budget)) {
    path.push(step);
    if (places(step.deduction)) return path;
  }
  return undefined;
}

/** Chains are left out: they have too many instances to try in turn. */
function techniquesUpTo({ catalogue }: Logic, path: readonly Rung[]): string[] {
  const used = new Set(path.map(({ deduction }) => deduction.technique));
  const hardest = catalogue.findLastIndex(({ id }) => used.has(id));
  return catalogue
    .slice(0, hardest + 1)
    .filter(({ level }) => level !== 'master')
    .map(({ id }) => id);
}

/** The same steps found afresh, if each still follows without the ones that were left out. */
function retrace(
  game: Teachable,
  start: Position,
  steps: readonly Rung[],
  budget: Budget,
): Rung[] | undefined {
  const path: Rung[] = [];
  for (const { deduction } of steps) {
    const position = path.at(-1)?.after ?? start;
    const again = findAgain(game.logic, position, deduction, budget);
    if (!again) return undefined;
    path.push(rung(game, position, again));
  }
  return path;
}

function findAgain(
  logic: Logic,
  position: Position,
  wanted: Deduction,
  budget: Budget,
): Deduction | undefined {
  const marksOf = ({ place, eliminate }: Deduction): string[] =>
    [...place, ...eliminate].map(String);
  const marks = marksOf(wanted);
  for (const found of logic.finders[wanted.technique](position, budget)) {
    // A longer chain to the same end would make the path shorter only on paper.
    if (found.rating > wanted.rating) break;
    if (marksOf(found).some((mark) => marks.includes(mark))) return found;
  }
  return undefined;
}

/** A path of exactly `depth` eliminations and then a single. */
function anyPath(
  game: Teachable,
  position: Position,
  techniques: readonly string[],
  depth: number,
  budget: Budget,
): Rung[] | undefined {
  budget.spend(position.cells.length);
  if (depth === 0) {
    const next = nextDeduction(game.logic.ladders.classic, position, budget);
    return next && places(next) ? [rung(game, position, next)] : undefined;
  }
  for (const technique of techniques) {
    for (const deduction of game.logic.finders[technique](position, budget)) {
      if (places(deduction)) continue;
      const step = rung(game, position, deduction);
      const rest = anyPath(game, step.after, techniques, depth - 1, budget);
      if (rest) return [step, ...rest];
    }
  }
  return undefined;
}
