/** The exit status that each result calls for. A run exits with the highest that applies. */
export const EXIT = {
  unique: 0,
  none: 1,
  multiple: 1,
  stuck: 1,
  invalid: 2,
  usage: 2,
  timeout: 3,
} as const;

/** Wrong usage. The message is for the user. */
export class UsageError extends Error {}

export function raiseExitStatus(status: number): void {
  if (status > Number(process.exitCode ?? 0)) process.exitCode = status;
}
