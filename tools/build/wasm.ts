import { execFileSync } from 'node:child_process';

const COMPILER = 'node_modules/assemblyscript/bin/asc.js';
// Warning 112 is about vectors passed to JavaScript, and is given for any exported function that takes one.
const FLAGS = '--optimizeLevel 3 --runtime stub --enable simd --noAssert --use abort= --disableWarning 112';

/** Compiles the counter's inner loop to WebAssembly. */
export function compileWasm(): void {
  const compile = [COMPILER, 'libs/text/assembly/scan.ts', '--outFile', 'dist/wasm/scan.wasm', ...FLAGS.split(' ')];
  execFileSync(process.execPath, compile, { stdio: 'inherit' });
}
