import { loadAnswerer } from './answer';
import { readFiles } from './input';
import { Printer } from './printer';
import { emptyPrintout } from './printout';
import { ProgressLine } from './progress';
import type { Request } from './request';
import type { Runner } from './task';

const MS_BETWEEN_WRITES = 50;
const INDICES_AT_A_TIME = 4096;

/** Feeds the request's puzzles to a runner until all are printed. */
export async function run(request: Request): Promise<void> {
  const { source } = request;
  const count = source.kind === 'generator' ? source.count : 1;
  const progress = new ProgressLine(count);
  const printer = new Printer(progress);
  const runner =
    request.jobs > 1
      ? new (await import('./pool')).Pool(request, printer, progress)
      : await ownThread(request, printer, progress);

  try {
    if (source.kind === 'files') await readFiles(request, source, { runner, printer, progress });
    else {
      for (let first = 0; first < count; first += INDICES_AT_A_TIME) {
        const length = Math.min(INDICES_AT_A_TIME, count - first);
        await runner.run(
          Array.from({ length }, (_, at) => first + at),
          '',
        );
      }
    }
    await runner.finish();
  } finally {
    progress.clear();
  }
}

async function ownThread(
  request: Request,
  printer: Printer,
  progress: ProgressLine,
): Promise<Runner> {
  const answer = await loadAnswerer(request, (current) => progress.draw(current));
  return {
    async run(tasks, origin) {
      for (let next = 0; next < tasks.length;) {
        const printout = emptyPrintout();
        const due = Date.now() + MS_BETWEEN_WRITES;
        do answer(tasks[next++], origin, printout);
        while (next < tasks.length && Date.now() < due);
        await printer.print(printout);
      }
    },
    finish: async () => {},
  };
}
