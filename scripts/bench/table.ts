import type { Comparison, Outcome } from './row';

const HEADINGS = [
  'row',
  'puzzles',
  'mean',
  'median',
  'slowest',
  'work',
  'peak MB',
  'peer',
  'its mean',
  'ours is',
  'target',
];

export const TABLE_HEAD = [HEADINGS, HEADINGS.map(() => '---')].map(tableLine).join('\n');

/** One line of Markdown for each peer that was found, or one alone. */
export function tableLines(name: string, outcome: Outcome): string {
  const times = [...(outcome.times ?? [])].sort((a, b) => a - b);
  const ours = [
    name,
    whole(outcome.count),
    duration(outcome.meanMs),
    duration(times[times.length >> 1]),
    duration(times[times.length - 1]),
    whole(outcome.meanWork),
    whole(outcome.peakMegabytes),
  ];
  const peers = outcome.comparisons.flatMap((comparison) => peerCells(outcome.meanMs, comparison));
  if (peers.length === 0) peers.push(['', '', '', '']);
  return peers
    .map((peer, at) => tableLine([...(at === 0 ? ours : ours.map(() => '')), ...peer]))
    .join('\n');
}

function peerCells(oursMs: number, { peer, target }: Comparison): string[][] {
  if (!peer) return [];
  const speed = peer.meanMs / oursMs;
  const asFast = `${rounded(speed)}× as fast`;
  const asLong = `${rounded(1 / speed)}× the time`;
  const cells = [peer.name, duration(peer.meanMs)];
  if (!target) return [[...cells, speed >= 1 ? asFast : asLong, '']];
  const verdict = (isMet: boolean): string => (isMet ? 'met' : '**missed**');
  return 'atMost' in target
    ? [[...cells, asLong, `≤ ${target.atMost}: ${verdict(1 / speed <= target.atMost)}`]]
    : [[...cells, asFast, `≥ ${target.timesAsFast}: ${verdict(speed >= target.timesAsFast)}`]];
}

function tableLine(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function whole(value: number | undefined): string {
  return value === undefined ? '' : Math.round(value).toLocaleString('en');
}

/** Blank for a time that was not taken, or that was too short for the clock. */
function duration(ms: number | undefined): string {
  if (!ms) return '';
  if (ms < 1) return `${rounded(ms * 1000)} µs`;
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}
