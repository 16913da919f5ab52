/** Counts time between starts and stops from timestamps, so a blocked page loses none of it. */
export class Stopwatch {
  private banked: number;
  private since: number | undefined;

  constructor(elapsed: number) {
    this.banked = elapsed;
  }

  get elapsed(): number {
    const running = this.since === undefined ? 0 : performance.now() - this.since;
    return Math.round(this.banked + running);
  }

  run(running: boolean): void {
    this.banked = this.elapsed;
    this.since = running ? performance.now() : undefined;
  }

  /** Another tab may have played for longer. */
  catchUp(elapsed: number): void {
    this.banked += Math.max(0, elapsed - this.elapsed);
  }
}

/** "0:07", "12:34", "1:02:03". */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (part: number): string => String(part % 60).padStart(2, '0');
  return minutes < 60
    ? `${minutes}:${padded(seconds)}`
    : `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(seconds)}`;
}
