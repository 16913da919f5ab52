import { lowestBit } from '../../core/bits';
import { NO_LITERAL, type Constraints, type Trail } from '../../core/sat/trail';
import { GROUPS_PER_VARIABLE, groupsOf, PLACE_BITS, PLACE_MASK } from './groups';
import { Matchings } from './matchings';

/*
 * Reasons:
 *
 *   a literal that says "no"     the "yes" literal, of the same group, that excludes it
 *   a literal that says "yes"    its membership of the group in which it is the last left
 *   NO_LITERAL                   the matchings' crowded groups
 */

/** Exactly one member of each group holds. */
export class SudokuConstraints implements Constraints {
  private readonly members: Uint16Array;
  private readonly memberships: Int32Array;
  /** By group: a bit for each place that is not ruled out. */
  private readonly places: Int32Array;
  private readonly matchings: Matchings;
  /** By group: `places` as the clues left it. Members ruled out by then explain nothing. */
  private readonly cluePlaces: Int32Array;

  constructor(
    private readonly size: number,
    private readonly trail: Trail,
  ) {
    const groups = groupsOf(size);
    this.members = groups.members;
    this.memberships = groups.memberships;
    this.places = new Int32Array(groups.count).fill((1 << size) - 1);
    this.cluePlaces = this.places.slice();
    this.matchings = new Matchings(size, this.places);
  }

  absorb(literal: number): boolean {
    return literal & 1 ? this.ruleOut(literal >> 1) : this.excludeRivals(literal);
  }

  retract(literal: number): void {
    if ((literal & 1) === 0) return;
    const { memberships, places } = this;
    const start = (literal >> 1) * GROUPS_PER_VARIABLE;
    for (let at = start; at < start + GROUPS_PER_VARIABLE; at++) {
      places[memberships[at] >> PLACE_BITS] |= 1 << (memberships[at] & PLACE_MASK);
    }
  }

  settle(): boolean {
    if (this.trail.depth === 0) this.cluePlaces.set(this.places);
    return true;
  }

  audit(): boolean {
    this.trail.steps += this.size * this.size;
    return this.matchings.check() || this.trail.fail(NO_LITERAL, 0);
  }

  explain(literal: number, reason: number, causes: Int32Array): number {
    if (literal === NO_LITERAL) {
      const { crowded, crowdedPlaces } = this.matchings;
      return crowded.reduce((count, group) => this.list(group, crowdedPlaces, causes, count), 0);
    }
    if (literal & 1) {
      causes[0] = reason ^ 1;
      return 1;
    }
    return this.list(reason >> PLACE_BITS, 1 << (reason & PLACE_MASK), causes, 0);
  }

  /** Placing a digit says far more than ruling it out. */
  guess(variable: number): number {
    return 2 * variable;
  }

  private excludeRivals(literal: number): boolean {
    const { members, memberships, places, trail } = this;
    const start = (literal >> 1) * GROUPS_PER_VARIABLE;
    for (let at = start; at < start + GROUPS_PER_VARIABLE; at++) {
      const membership = memberships[at];
      const first = membership & ~PLACE_MASK;
      let rivals = places[membership >> PLACE_BITS] & ~(1 << (membership & PLACE_MASK));
      for (; rivals !== 0; rivals &= rivals - 1) {
        if (!trail.imply(2 * members[first + lowestBit(rivals)] + 1, literal)) return false;
      }
    }
    return true;
  }

  private ruleOut(variable: number): boolean {
    const { members, memberships, places, trail } = this;
    const start = variable * GROUPS_PER_VARIABLE;
    for (let at = start; at < start + GROUPS_PER_VARIABLE; at++) {
      const membership = memberships[at];
      const left = (places[membership >> PLACE_BITS] &= ~(1 << (membership & PLACE_MASK)));
      if ((left & (left - 1)) !== 0) continue;
      // No group empties: its last member is implied here, or found to be false.
      const last = (membership & ~PLACE_MASK) + lowestBit(left);
      if (!trail.imply(2 * members[last], last)) return false;
    }
    return true;
  }

  /** Appends the members of a group that are outside some places. Returns the new count. */
  private list(group: number, except: number, causes: Int32Array, from: number): number {
    let count = from;
    for (let rest = this.cluePlaces[group] & ~except; rest !== 0; rest &= rest - 1) {
      causes[count++] = 2 * this.members[(group << PLACE_BITS) + lowestBit(rest)];
    }
    return count;
  }
}
