import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startServers } from '@wordmill/stack';
import { corpusFile, joined } from './analysis-corpus';
import { inScratchFolder } from './dictionary-system';
import { printFairness } from './pipeline-fairness';
import { printOneProcess, printSmallBooks } from './pipeline-one-process';
import { printScaling } from './pipeline-scaling';
import { printWorkers } from './pipeline-workers';
import { machine } from './report';

const options = {
  megabytes: { type: 'string', default: '500' },
  copies: { type: 'string', default: '1' },
  books: { type: 'string', default: '3000' },
  rounds: { type: 'string', default: '5' },
  only: { type: 'string', default: 'one,small,workers,scaling,fairness' },
} as const;

/**
 * `npm run bench -- pipeline [FILE|FOLDER] [--copies 1] [--megabytes 500] [--books 3000] [--rounds 5]
 * [--only one,small,workers,scaling,fairness]`, on Linux.
 */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const wants = (part: string): boolean => values.only.split(',').includes(part);
  const rounds = Number(values.rounds);
  await inScratchFolder(async (_, folder) => {
    const given = positionals[0] ?? corpusFile(Number(values.megabytes));
    const path = joined(given, Number(values.copies), join(folder, 'joined.txt'));
    console.log(`${machine()}; ${Math.round(statSync(path).size / 1e6)} MB\n`);
    if (wants('one')) await printOneProcess(path, rounds);
    if (wants('small')) await printSmallBooks(path, Number(values.books));
    if (!['workers', 'scaling', 'fairness'].some(wants)) return;
    const servers = await startServers(folder);
    try {
      if (wants('workers')) await printWorkers(path, rounds, servers.urls);
      if (wants('scaling')) await printScaling(path, rounds, servers.urls);
      if (wants('fairness')) await printFairness(path, servers.urls);
    } finally {
      await servers.stop();
    }
  });
}
