import { bitsOf, lowestBit } from '../../../core/bits';
import type { Mark, Unit } from '../../../core/board';
import type { Position } from '../../../core/position';
import { geometryOf } from '../../geometry';
import { cached } from '../survey';

/*
 * Chains see the rules as groups: sets of candidates of which exactly one is true. Each candidate
 * is in four, one of each kind: its cell's candidates, and its digit's places in its box, its row
 * and its column.
 *
 *   candidate = cell * size + digit                  digits count from 0 here
 *   literal   = candidate * 2 + (1 if it is true)
 *   group     = kind * size² + (cell, or unit * size + digit)
 *
 * A board is one mask for each group, with a bit for each member that is still possible.
 */

export const CELL = 0;
export const BOX = 1;
export const ROW = 2;
export const COLUMN = 3;
export const KINDS = 4;
export const NONE = -1;

export const on = (candidate: number): number => candidate * 2 + 1;
export const off = (candidate: number): number => candidate * 2;
export const isOn = (literal: number): boolean => (literal & 1) === 1;
export const opposite = (literal: number): number => literal ^ 1;
export const candidateOf = (literal: number): number => literal >> 1;
export const isSingle = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;

const UNIT_KINDS = { box: BOX, row: ROW, column: COLUMN } as const;

/** Which candidates are in which groups at one size. */
export class Groups {
  readonly size: number;
  readonly perKind: number;
  readonly candidateCount: number;
  /** By `candidate * KINDS + kind`: the candidate's group of that kind, and its bit there. */
  readonly homes: Int32Array;
  readonly bits: Int32Array;
  /** By `group * size + bit index`. */
  readonly members: Int32Array;

  constructor(size: number) {
    this.size = size;
    this.perKind = size * size;
    this.candidateCount = size * size * size;
    this.homes = new Int32Array(this.candidateCount * KINDS);
    this.bits = new Int32Array(this.candidateCount * KINDS);
    this.members = new Int32Array(this.candidateCount * KINDS);

    const { units, unitCells } = geometryOf(size);
    for (let digit = 0; digit < size; digit++) {
      for (let cell = 0; cell < this.perKind; cell++) {
        this.enrol(cell * size + digit, CELL, cell, digit);
      }
      units.forEach(({ kind, index }, id) => {
        unitCells[id].forEach((cell, slot) => {
          this.enrol(cell * size + digit, UNIT_KINDS[kind], index * size + digit, slot);
        });
      });
    }
  }

  private enrol(candidate: number, kind: number, index: number, slot: number): void {
    const group = kind * this.perKind + index;
    this.homes[candidate * KINDS + kind] = group;
    this.bits[candidate * KINDS + kind] = 1 << slot;
    this.members[group * this.size + slot] = candidate;
  }

  home(candidate: number, kind: number): number {
    return this.homes[candidate * KINDS + kind];
  }

  kindOf(group: number): number {
    return Math.floor(group / this.perKind);
  }

  firstMember(group: number, mask: number): number {
    return this.members[group * this.size + lowestBit(mask)];
  }

  membersOf(group: number, mask: number): number[] {
    return bitsOf(mask).map((slot) => this.members[group * this.size + slot]);
  }

  /** The first group that holds both candidates, or NONE. */
  shared(one: number, other: number): number {
    for (let kind = 0; kind < KINDS; kind++) {
      if (this.home(one, kind) === this.home(other, kind)) return this.home(one, kind);
    }
    return NONE;
  }

  /** Undefined for a cell's group. */
  unitOf(group: number): Unit | undefined {
    const kind = ([undefined, 'box', 'row', 'column'] as const)[this.kindOf(group)];
    return kind && { kind, index: Math.floor((group % this.perKind) / this.size) };
  }

  cellOf(candidate: number): number {
    return Math.floor(candidate / this.size);
  }

  valueOf(candidate: number): number {
    return (candidate % this.size) + 1;
  }

  markOf(candidate: number): Mark {
    return [this.cellOf(candidate), this.valueOf(candidate)];
  }
}

/** A position as chains see it. */
export interface Field {
  readonly position: Position;
  readonly groups: Groups;
  /** By group. */
  readonly masks: Int32Array;
  /** Ascending. */
  readonly candidates: readonly number[];
}

const groupsBySize = new Map<number, Groups>();

export const fieldOf = cached(buildField);

function buildField(position: Position): Field {
  const { size, candidates: cellMasks } = position;
  let groups = groupsBySize.get(size);
  if (!groups) groupsBySize.set(size, (groups = new Groups(size)));
  const masks = new Int32Array(KINDS * groups.perKind);
  const candidates: number[] = [];
  for (let cell = 0; cell < cellMasks.length; cell++) {
    for (let rest = cellMasks[cell]; rest !== 0; rest &= rest - 1) {
      const candidate = groups.firstMember(cell, rest);
      candidates.push(candidate);
      for (let at = candidate * KINDS; at < (candidate + 1) * KINDS; at++) {
        masks[groups.homes[at]] |= groups.bits[at];
      }
    }
  }
  return { position, groups, masks, candidates };
}
