import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { builtFile } from '@wordmill/runtime';
import type * as ScrabbleBots from '@wordmill/scrabble-bots';
import { build } from 'esbuild';

export type Bots = typeof ScrabbleBots;

export const bundledBots = (): Promise<Bots> => bundled('scrabble-bots');

/** A library as the build bundles it. tsx reads each import through a getter, which triples the inner loops' time. */
export async function bundled<Library>(name: string): Promise<Library> {
  const outfile = builtFile(`${name}-${process.pid}.cjs`);
  await build({
    entryPoints: [builtFile('..', `libs/${name}/src/index.ts`)],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
  });
  try {
    return createRequire(outfile)(outfile) as Library;
  } finally {
    await rm(outfile);
  }
}

/** The CPU time of this process so far, in milliseconds. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
