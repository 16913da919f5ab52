import { BOX, CELL, COLUMN, isSingle, NONE, off, ROW, type Field } from './groups';

/** A reason, other than a true rival, for ruling candidates out in the middle of a trial. */
export type Lemma = PatternLemma | ChainLemma;

interface LemmaBase {
  /** The literals that it needs, all false. */
  readonly premises: readonly number[];
  readonly victims: readonly number[];
  /** The nodes that it adds to a chain's length. */
  readonly nodes: number;
}

/** The base groups' true members all lie in as many cover groups, and so use those up. */
export interface PatternLemma extends LemmaBase {
  readonly kind: 'locked' | 'hidden-pair' | 'naked-pair' | 'x-wing';
  readonly bases: readonly number[];
  readonly covers: readonly number[];
  readonly members: readonly number[];
}

/** Supposing the one victim breaks a rule on the board that `masks` keeps. */
export interface ChainLemma extends LemmaBase {
  readonly kind: 'chain';
  readonly masks: Int32Array;
}

type Shape = readonly [base: number, covers: readonly number[]];

// prettier-ignore
const PATTERNS: readonly (readonly [PatternLemma['kind'], readonly Shape[]])[] = [
  ['locked',      [[BOX, [COLUMN, ROW]], [COLUMN, [BOX]], [ROW, [BOX]]]],
  ['hidden-pair', [[BOX, [CELL]], [COLUMN, [CELL]], [ROW, [CELL]]]],
  ['naked-pair',  [[CELL, [BOX, COLUMN, ROW]]]],
  ['x-wing',      [[COLUMN, [ROW]], [ROW, [COLUMN]]]],
];

/**
 * Every instance of the simplest pattern that removes something from `masks`. Given `settled`, an
 * earlier board that had no such pattern, it looks only at the groups that have changed since.
 */
export function findPatterns(field: Field, masks: Int32Array, settled?: Int32Array): Lemma[] {
  const { perKind } = field.groups;
  const found: Lemma[] = [];
  for (const [kind, shapes] of PATTERNS) {
    for (const [baseKind, coverKinds] of shapes) {
      for (let base = baseKind * perKind; base < (baseKind + 1) * perKind; base++) {
        const beyondFirst = masks[base] & (masks[base] - 1);
        if (beyondFirst === 0 || (settled && settled[base] === masks[base])) continue;
        if (kind !== 'locked' && !isSingle(beyondFirst)) continue;
        for (const coverKind of coverKinds) {
          const lemma =
            kind === 'locked'
              ? lockedAt(field, masks, base, coverKind)
              : pairAt(field, masks, kind, base, baseKind, coverKind);
          if (lemma) found.push(lemma);
        }
      }
    }
    if (found.length > 0) break;
  }
  return found;
}

function lockedAt(
  field: Field,
  masks: Int32Array,
  base: number,
  coverKind: number,
): Lemma | undefined {
  const { groups } = field;
  const cover = groups.home(groups.firstMember(base, masks[base]), coverKind);
  let outside = masks[cover];
  for (let rest = masks[base]; rest !== 0; rest &= rest - 1) {
    const member = groups.firstMember(base, rest);
    if (groups.home(member, coverKind) !== cover) return undefined;
    outside &= outside - 1;
  }
  return outside === 0 ? undefined : lemmaOf(field, masks, 'locked', [base], [cover]);
}

function pairAt(
  field: Field,
  masks: Int32Array,
  kind: PatternLemma['kind'],
  base: number,
  baseKind: number,
  coverKind: number,
): Lemma | undefined {
  const { groups } = field;
  const mask = masks[base];
  const left = groups.home(groups.firstMember(base, mask), coverKind);
  const right = groups.home(groups.firstMember(base, mask & (mask - 1)), coverKind);
  let twin = NONE;
  for (let rest = masks[left]; rest !== 0 && twin === NONE; rest &= rest - 1) {
    const other = groups.home(groups.firstMember(left, rest), baseKind);
    // In all three patterns, equal masks mean the same two covers.
    if (other !== base && masks[other] === mask) twin = other;
  }
  if (twin === NONE) return undefined;
  const isBare = (cover: number): boolean => isSingle(masks[cover] & (masks[cover] - 1));
  if (isBare(left) && isBare(right)) return undefined;
  return lemmaOf(field, masks, kind, [base, twin], [left, right]);
}

function lemmaOf(
  { groups, masks: original }: Field,
  masks: Int32Array,
  kind: PatternLemma['kind'],
  bases: number[],
  covers: number[],
): PatternLemma {
  const coverKind = groups.kindOf(covers[0]);
  const members: number[] = [];
  const premises: number[] = [];
  const victims: number[] = [];
  for (const base of bases) {
    for (const member of groups.membersOf(base, original[base])) {
      if (!covers.includes(groups.home(member, coverKind))) premises.push(off(member));
    }
    members.push(...groups.membersOf(base, masks[base]));
  }
  for (const cover of covers) {
    for (const member of groups.membersOf(cover, masks[cover])) {
      if (!members.includes(member)) victims.push(member);
    }
  }
  return { kind, bases, covers, members, premises, victims, nodes: 0 };
}
