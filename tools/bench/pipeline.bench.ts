import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { startServers } from '@wordmill/stack';
import { corpusFile } from './analysis-corpus';
import { inScratchFolder } from './dictionary-system';
import { printFairness } from './pipeline-fairness';
import { printSpeed } from './pipeline-speed';
import { machine } from './report';

const options = {
  megabytes: { type: 'string', default: '500' },
  rounds: { type: 'string', default: '5' },
  only: { type: 'string' },
} as const;

/** `npm run bench -- pipeline [FILE] [--megabytes 500] [--rounds 5] [--only speed|fairness]`, on Linux. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const path = positionals[0] ?? corpusFile(Number(values.megabytes));
  console.log(`${machine()}; ${Math.round(statSync(path).size / 1e6)} MB\n`);
  await inScratchFolder(async (_, folder) => {
    const servers = await startServers(folder);
    try {
      if (values.only !== 'fairness') await printSpeed(path, Number(values.rounds), servers.urls);
      if (values.only !== 'speed') await printFairness(path, servers.urls);
    } finally {
      await servers.stop();
    }
  });
}
