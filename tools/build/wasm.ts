import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SOURCES = 'libs/text/assembly';
const OUTPUT = 'dist/wasm/scan.wasm';
const STAMP = `${OUTPUT}.sha256`;
const COMPILER = 'node_modules/assemblyscript';
// Warning 112 is about vectors passed to JavaScript, and is given for any exported function that takes one.
const FLAGS = [
  '--optimizeLevel',
  '3',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--noAssert',
  '--use',
  'abort=',
  '--disableWarning',
  '112',
];

function fingerprint(): string {
  const inputs = [join(COMPILER, 'package.json'), ...readdirSync(SOURCES).map((file) => join(SOURCES, file))];
  const hash = createHash('sha256').update(FLAGS.join(' '));
  for (const input of inputs.sort()) hash.update(readFileSync(input));
  return hash.digest('hex');
}

/** Compiles the counter's inner loop to WebAssembly, unless nothing it is made from has changed. */
export function compileWasm(): void {
  const wanted = fingerprint();
  if (existsSync(OUTPUT) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;
  mkdirSync(dirname(OUTPUT), { recursive: true });
  // Several projects may be built at once, and none should see half a file.
  const draft = `${OUTPUT}.${process.pid}.wasm`;
  const compile = [join(COMPILER, 'bin/asc.js'), join(SOURCES, 'scan.ts'), '--outFile', draft, ...FLAGS];
  execFileSync(process.execPath, compile, { stdio: 'inherit' });
  renameSync(draft, OUTPUT);
  writeFileSync(STAMP, wanted);
}
