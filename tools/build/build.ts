import { bundleServers, serverApps } from './servers';
import { compileWasm } from './wasm';
import { bundleWeb } from './web';

/** Builds the projects named on the command line, or all of them, into `dist/`. */
async function build(names: readonly string[]): Promise<void> {
  const wanted = (name: string): boolean => names.length === 0 || names.includes(name);
  compileWasm();
  await bundleServers(serverApps().filter(wanted));
  if (wanted('web')) await bundleWeb();
}

build(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
