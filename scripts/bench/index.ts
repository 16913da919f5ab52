// `npm run bench`: see docs/performance.md.
import { cpus, loadavg } from 'node:os';
import { Command } from 'commander';
import { CORPUS_DIR, hasCorpus } from '../../tests/support/corpus';
import { COMMAND_ROWS } from './commands';
import { GENERATING_ROWS } from './generating';
import { chromiumHost, nodeHost } from './hosts';
import type { Context } from './row';
import { SOLVING_ROWS } from './solving';
import { TABLE_HEAD, tableLines } from './table';

const QUICK_DIVISOR = 10;

const command = new Command('npm run bench --')
  .description('Times Hence and each peer that it finds, checks the answers, and prints Markdown.')
  .argument('[NAME...]', 'run only the rows whose names contain one of these')
  .option('--quick', 'use a tenth of each sample')
  .option('--chromium', 'run our side in a browser worker; by default, the headline rows')
  .option('--list', 'print the names of the rows')
  .parse();
const { quick, chromium, list } = command.opts<Record<string, true | undefined>>();
const names = command.args;

const offered = [...SOLVING_ROWS, ...GENERATING_ROWS, ...(chromium ? [] : COMMAND_ROWS)];
const unknown = names.find((name) => !offered.some((row) => row.name.includes(name)));
if (unknown !== undefined) command.error(`No row's name contains "${unknown}". Try --list.`);
const rows = offered.filter((row) =>
  names.length > 0 ? names.some((name) => row.name.includes(name)) : !chromium || row.isHeadline,
);

async function measure(): Promise<void> {
  const host = await (chromium ? chromiumHost() : nodeHost());
  const divisor = quick ? QUICK_DIVISOR : 1;
  const context: Context = {
    host,
    scaled: (count) => Math.ceil(count / divisor),
    sampled: (items) => items.filter((_, at) => at % divisor === 0),
  };
  const machine = `${cpus()[0]?.model}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`;
  console.log(`${quick ? 'A quick run' : 'Run'} in ${host.name} on ${machine}.\n\n${TABLE_HEAD}`);

  const notes: string[] = [];
  for (const { name, needsCorpus, run } of rows) {
    if (needsCorpus && !hasCorpus) {
      notes.push(`- ${name}: skipped, since ${CORPUS_DIR} does not exist.`);
      continue;
    }
    try {
      const outcome = await run(context);
      console.log(tableLines(name, outcome));
      if (outcome.note) notes.push(`- ${name}: ${outcome.note}.`);
      if (outcome.comparisons.some(({ peer }) => !peer))
        notes.push(`- ${name}: a peer was not found.`);
    } catch (error) {
      notes.push(`- ${name}: **failed**: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  }
  console.log(['', ...notes].join('\n'));
  await host.close();
}

if (list) console.log(rows.map(({ name }) => name).join('\n'));
else await measure();
