const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const MOST_STEPS = 4;

const STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((seconds) => seconds * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
];

/** Round times from zero to at least `longest`, for a chart's grid lines. */
export function timeTicks(longest: number): number[] {
  const step =
    STEPS.find((each) => each * MOST_STEPS >= longest) ??
    Math.ceil(longest / MOST_STEPS / HOUR) * HOUR;
  return Array.from({ length: Math.max(1, Math.ceil(longest / step)) + 1 }, (_, at) => at * step);
}
