import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { bakedTables } from '@wordmill/text';

/** Named apart from its import, since the compiler's own types would redeclare `require` for the whole workspace. */
const COMPILER = 'assemblyscript/asc';
interface Compiler {
  main: (args: string[], host: object) => Promise<{ error: Error | null }>;
}

const ASSEMBLY = 'libs/text/assembly';
// Warning 112 is about vectors passed to JavaScript, and is given for any exported function that takes one.
const FLAGS = '--optimizeLevel 3 --runtime stub --enable simd --noAssert --use abort= --disableWarning 112';
/** Run for every word, or every character that a rule looks at. TypeScript's tools allow no decorator on a function. */
const INLINED = `kindOf codePointAt codePointBefore widthOf isContinuation splat within equal alike mix bytesOf hotPlace addTo isCapital
  isSmall quoteWidth headOf filterBitOf shortenedRolesAt judgePlainStop noteToken noteEnd stopAfterWord`;
const INLINED_HEAD = new RegExp(`^(?:(?:export )?function | {2})(?:${INLINED.split(/\s+/).join('|')})\\(.* {$`, 'gm');
const HOST_ONLY = /^\/\/ In the WebAssembly module,[^]*/m;

/** A file of the sentence rules as AssemblyScript, so that there is one source for both scanners. */
function asAssembly(file: string): string {
  const tables = relative(dirname(file), `${ASSEMBLY}/tables`);
  const source = readFileSync(file, 'utf8');
  const shared = HOST_ONLY.test(source)
    ? source.replace(/^import .*$/gm, '').replace(HOST_ONLY, `export { kindOf, rolesOf } from '${tables}';`)
    : source;
  const typed = shared
    .replace(/\bnumber\b/g, 'i32')
    .replace(/\bUint8Array\b/g, 'Bytes')
    .replace(/\bMath\.|(?<=\])!|(?<=^import [^;]*)\btype /gm, '');
  return `import { Bytes } from '${tables}'; ${typed}`;
}

function readSource(file: string): string | null {
  if (file === `${ASSEMBLY}/baked.ts`) {
    const tables = Object.entries(bakedTables());
    return tables.map(([name, bytes]) => `export const ${name} = memory.data<u8>([${bytes.join()}], 16);`).join('\n');
  }
  if (!existsSync(file)) return null;
  const source = file.startsWith('libs/text/src/') ? asAssembly(file) : readFileSync(file, 'utf8');
  return source.replace(INLINED_HEAD, '@inline $&');
}

/** Compiles the counter's inner loop and the sentence rules to WebAssembly. */
export async function compileWasm(): Promise<void> {
  const { main } = (await import(COMPILER)) as Compiler;
  mkdirSync('dist/wasm', { recursive: true });
  const args = [`${ASSEMBLY}/scan.ts`, '--outFile', 'dist/wasm/scan.wasm', ...FLAGS.split(' ')];
  const { error } = await main(args, { readFile: readSource, stderr: process.stderr });
  if (error) throw error;
}
