import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const SUFFIX = '.bench.ts';

/** What each `<name>.bench.ts` in this folder exports. */
interface Benchmark {
  run(args: string[]): Promise<void> | void;
}

async function main([name, ...args]: string[]): Promise<void> {
  const names = readdirSync(__dirname)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  if (name === undefined || !names.includes(name)) {
    console.error(`Usage: npm run bench -- <${names.join('|')}> [arguments]`);
    process.exitCode = 2;
    return;
  }
  const benchmark = (await import(pathToFileURL(join(__dirname, name + SUFFIX)).href)) as Benchmark;
  await benchmark.run(args);
}

void main(process.argv.slice(2));
