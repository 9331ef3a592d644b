import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { builtFile } from '@wordmill/runtime';
import type * as ScrabbleBots from '@wordmill/scrabble-bots';
import { build } from 'esbuild';

export type Bots = typeof ScrabbleBots;

/** The bots as the build bundles them. tsx reads each import through a getter, which triples the inner loops' time. */
export async function bundledBots(): Promise<Bots> {
  const outfile = builtFile(`scrabble-bots-${process.pid}.cjs`);
  await build({
    entryPoints: [builtFile('..', 'libs/scrabble-bots/src/index.ts')],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
  });
  try {
    return createRequire(outfile)(outfile) as Bots;
  } finally {
    await rm(outfile);
  }
}

/** The CPU time of this process so far, in milliseconds. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
