// Builds the projects named on the command line. Nx says which need it, and keeps what they made.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { buildCommandLine } from './command-line';
import { buildPackage } from './package';
import { bundleForNode } from './servers';
import { compileWasm } from './wasm';
import { bundleWeb } from './web';

async function writeEnglish(): Promise<void> {
  const { englishFiles } = await import('@wordmill/lexicon');
  mkdirSync('dist/english', { recursive: true });
  cpSync('node_modules/an-array-of-english-words/license', 'dist/english/licence.txt');
  for (const [name, lines] of englishFiles()) writeFileSync(`dist/english/${name}`, lines);
}

/** What a project makes besides its program and its threads. The command line bundles those in its own way. */
const OWN_STEPS: Readonly<Record<string, () => Promise<void> | void>> = {
  cli: buildCommandLine,
  // PDF.js needs these tables for Chinese, Japanese and Korean, and the copy inside unpdf comes without them.
  formats: () => cpSync('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true }),
  lexicon: writeEnglish,
  package: buildPackage,
  text: compileWasm,
  web: bundleWeb,
};

async function build(projects: readonly string[]): Promise<void> {
  for (const project of projects) await OWN_STEPS[project]?.();
  await bundleForNode(projects.filter((project) => project !== 'cli'));
}

build(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
