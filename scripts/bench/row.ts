import type { Host } from './hosts';
import type { PeerTime } from './peers';

export interface Context {
  readonly host: Host;
  /** A count, cut down in a quick run. */
  scaled(count: number): number;
  /** Evenly spread items, cut down in a quick run. */
  sampled<Item>(items: readonly Item[]): Item[];
}

/** Our time over the peer's is at most so much, or the peer's over ours is at least so much. */
export type Target = { readonly atMost: number } | { readonly timesAsFast: number };

export interface Comparison {
  readonly peer: PeerTime | undefined;
  readonly target?: Target;
}

export interface Outcome {
  readonly count: number;
  readonly meanMs: number;
  /** By item, where they were timed one by one. */
  readonly times?: readonly number[];
  readonly meanWork?: number;
  readonly peakMegabytes?: number;
  readonly comparisons: readonly Comparison[];
  readonly note?: string;
}

export interface Row {
  readonly name: string;
  /** Whether `--chromium` runs it by default. */
  readonly isHeadline?: boolean;
  readonly needsCorpus?: boolean;
  /** Throws if an answer is wrong. */
  run(context: Context): Promise<Outcome>;
}
