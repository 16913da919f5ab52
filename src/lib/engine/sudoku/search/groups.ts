import { geometryOf } from '../geometry';

/*
 * Sudoku as an exact cover. Variable `cell * size + digit` says that the cell holds the digit,
 * counted from 0. A group is `size` variables of which exactly one holds:
 *
 *   group                              members, by place
 *   unit * size + digit                the digit in each cell of a row, column or box
 *   3 * size * size + cell             each digit in the cell
 */
export const GROUPS_PER_VARIABLE = 4;

/** A membership is `group << PLACE_BITS | place`. It is also the member's index in `members`. */
export const PLACE_BITS = 5;
export const PLACE_MASK = (1 << PLACE_BITS) - 1;

export interface Groups {
  readonly count: number;
  /** By membership: the variable. */
  readonly members: Uint16Array;
  /** By `variable * GROUPS_PER_VARIABLE`: its memberships of a row, column, box and cell. */
  readonly memberships: Int32Array;
}

const groupsBySize = new Map<number, Groups>();

export function groupsOf(size: number): Groups {
  let groups = groupsBySize.get(size);
  if (!groups) groupsBySize.set(size, (groups = buildGroups(size)));
  return groups;
}

function buildGroups(size: number): Groups {
  const count = GROUPS_PER_VARIABLE * size * size;
  const members = new Uint16Array(count << PLACE_BITS);
  const memberships = new Int32Array(count * size);
  const join = (group: number, place: number, variable: number): void => {
    const membership = (group << PLACE_BITS) | place;
    const kind = Math.floor(group / (size * size));
    members[membership] = variable;
    memberships[variable * GROUPS_PER_VARIABLE + kind] = membership;
  };
  for (let digit = 0; digit < size; digit++) {
    geometryOf(size).unitCells.forEach((cells, unit) => {
      cells.forEach((cell, place) => join(unit * size + digit, place, cell * size + digit));
    });
    for (let cell = 0; cell < size * size; cell++) {
      join(3 * size * size + cell, digit, cell * size + digit);
    }
  }
  return { count, members, memberships };
}
