import { countBits } from '../../core/bits';
import type { Mark } from '../../core/board';
import type { Budget } from '../../core/budget';
import type { Finder } from '../../core/logic';
import type { Deduction } from '../../core/step';
import { capitalise, listOf } from '../../core/words';
import { digitName } from '../names';
import { easiestFirst, plusTenths } from './finders';
import {
  allOf,
  cellList,
  linksThrough,
  marksOf,
  numberName,
  removalSeeing,
  unitAt,
  type Inference,
} from './phrases';
import { cached, type Survey } from './survey';

type LinkCount = 2 | 3 | 4;

const BASE_RATINGS = { 2: 4, 3: 5.4, 4: 5.8 };

/**
 * A unit whose places for a digit fall into two ends, each one cell or a group where a box and a
 * line cross. If the digit is not at one end, it is at the other.
 */
interface StrongLink {
  readonly unit: number;
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly cells: readonly number[];
  /** The links that a chain can go on to: their `from` sees all of this one's `to`. */
  readonly next: StrongLink[];
}

/** By digit, from 1: its strong links, each in both directions. */
const strongLinksOf = cached((survey: Survey, budget: Budget): StrongLink[][] =>
  Array.from({ length: survey.size }, (_, digit) => {
    const links: StrongLink[] = [];
    for (const unit of survey.scanOrder) {
      const places = survey.places(unit, digit + 1);
      for (const end of endsOf(survey, unit, digit + 1)) {
        const [from, to] = [survey.cellsAt(unit, end), survey.cellsAt(unit, places & ~end)];
        links.push({ unit, from, to, cells: [...from, ...to], next: [] });
      }
    }
    budget.spend(survey.size + (links.length * links.length) / 32);
    for (const link of links) {
      for (const other of links) {
        if (link.to.every((cell) => survey.seesAll(cell, other.from))) link.next.push(other);
      }
    }
    return links;
  }),
);

/** Each way to take one end out of a digit's places in a unit and leave another. */
function endsOf(survey: Survey, unit: number, value: number): Iterable<number> {
  const places = survey.places(unit, value);
  const crossings = survey.crossings[unit];
  if (countBits(places) < 2) return [];
  if (countBits(places) === 2) {
    const repeatsLine =
      survey.isBox(unit) &&
      crossings.some(
        ({ unit: line, here }) => !(places & ~here) && countBits(survey.places(line, value)) === 2,
      );
    return repeatsLine ? [] : [places & -places, places & (places - 1)];
  }
  const ends = new Set<number>();
  for (const crossing of crossings) {
    const rest = places & ~crossing.here;
    if (rest === 0 || rest === places) continue;
    if (crossings.some(({ here }) => (rest & ~here) === 0)) ends.add(rest).add(places & ~rest);
  }
  return ends;
}

/** Chains of so many strong links on one digit, whose units share none of its places. */
export function strongLinkChains(count: LinkCount): Finder {
  return easiestFirst((survey, budget) => {
    const found: Deduction[] = [];
    strongLinksOf(survey, budget).forEach((links, digit) => {
      const chain: StrongLink[] = [];
      const used = new Uint8Array(survey.candidates.length);
      const extend = (link: StrongLink, exposed: readonly Mark[]): void => {
        if (link.cells.some((cell) => used[cell])) return;
        budget.spend(1);
        chain.push(link);
        if (chain.length < count) {
          for (const cell of link.cells) used[cell] = 1;
          for (const next of link.next) extend(next, exposed);
          for (const cell of link.cells) used[cell] = 0;
        } else if (chain[0].unit < link.unit) {
          // The comparison keeps one of a chain's two directions.
          const eliminate = exposed.filter(
            ([cell]) => survey.seesAll(cell, link.to) && !used[cell] && !link.cells.includes(cell),
          );
          if (eliminate.length > 0) found.push(deduce(survey, [...chain], digit + 1, eliminate));
        }
        chain.pop();
      };
      for (const link of links) {
        if (link.next.length > 0) extend(link, survey.victims(digit + 1, link.from));
      }
    });
    return found;
  });
}

function deduce(
  survey: Survey,
  chain: readonly StrongLink[],
  value: number,
  eliminate: readonly Mark[],
): Deduction {
  const kinds = new Set(chain.map(({ unit }) => survey.unit(unit).kind));
  const grouped = chain.some(({ cells }) => cells.length > 2);
  const mixture = Number(kinds.has('box')) + Number(kinds.has('row') && kinds.has('column'));
  const [technique, name] = identify(survey, chain, grouped);
  return {
    technique,
    rating: plusTenths(BASE_RATINGS[chain.length as LinkCount], grouped ? 3 : mixture),
    place: [],
    eliminate,
    prove: () => {
      const froms = chain.flatMap(({ from }) => from);
      const tos = chain.flatMap(({ to }) => to);
      return {
        name,
        text: describe(survey, chain, value, eliminate),
        units: chain.map(({ unit }) => survey.unit(unit)),
        cells: chain.flatMap(({ cells }) => cells),
        marks: marksOf(tos, value),
        otherMarks: marksOf(froms, value),
        links: linksThrough(survey, inferences(survey, chain, value)),
      };
    },
  };
}

function identify(
  survey: Survey,
  chain: readonly StrongLink[],
  grouped: boolean,
): [technique: string, name: string] {
  if (chain.length > 2) {
    const count = numberName(chain.length);
    return [`${count}-strong-links`, `${capitalise(count)} strong links`];
  }
  const [first, second] = chain.map(({ unit }) => survey.unit(unit).kind);
  // Boxes have the highest ids, so a box and a line come in that order: line, box.
  if (second !== 'box') {
    const shape = first === second ? 'Skyscraper' : 'two-string kite';
    if (grouped) return ['grouped-strong-links', `Grouped ${shape}`];
    return [first === second ? 'skyscraper' : 'two-string-kite', capitalise(shape)];
  }
  if (!grouped) return ['turbot-fish', 'Turbot fish'];
  return first !== 'box' && chain[0].cells.length === 2
    ? ['empty-rectangle', 'Empty rectangle']
    : ['grouped-strong-links', 'Grouped turbot fish'];
}

function bridge(survey: Survey, link: StrongLink, next: StrongLink): string {
  return unitAt(survey, survey.sharedUnits([...link.to, ...next.from])[0]);
}

function inferences(survey: Survey, chain: readonly StrongLink[], value: number): Inference[] {
  const digit = digitName(value);
  return chain.flatMap((link, at) => [
    {
      cells: link.from,
      value,
      holds: false,
      because: at === 0 ? undefined : `${bridge(survey, chain[at - 1], link)} has its ${digit}`,
    },
    {
      cells: link.to,
      value,
      holds: true,
      because: `${unitAt(survey, link.unit)} has no other place for it`,
    },
  ]);
}

function describe(
  survey: Survey,
  chain: readonly StrongLink[],
  value: number,
  eliminate: readonly Mark[],
): string {
  const digit = digitName(value);
  const ends = [...chain[0].from, ...chain[chain.length - 1].to];
  const conclusion =
    `${cellList(survey, ends, 'or')} is ${digit}, and ` +
    `${removalSeeing(survey, eliminate, allOf(ends))}.`;
  if (chain.length > 2) {
    const units = listOf(chain.map(({ unit }) => unitAt(survey, unit)));
    return (
      `Follow ${digit} through ${units}: if it is not at one end of the chain, it is at the ` +
      `other. So ${conclusion}`
    );
  }
  const [first, second] = chain;
  return (
    `In ${unitAt(survey, first.unit)}, ${digit} fits only in ${cellList(survey, first.cells)}; ` +
    `in ${unitAt(survey, second.unit)}, only in ${cellList(survey, second.cells)}. At most one ` +
    `of ${cellList(survey, [...first.to, ...second.from])} is ${digit}, as they share ` +
    `${bridge(survey, first, second)}. So ${conclusion}`
  );
}
