import { readFileSync } from 'node:fs';
import { builtFile } from '@wordmill/runtime';
import { JOINING, kindOf, SPACE } from '../characters';
import { abbreviations } from '../sentences/known-words';
import { maySignalEnd } from '../sentences/sentence-end';
import { bridgeInBytes, mayLeadToBridge } from '../tokens/bridges';
import { ByteTokeniser } from '../tokens/byte-tokens';
import { codePointBefore } from '../utf8';
import { WordTable } from '../vocabulary/word-table';
import type { Chunk } from './chunks';
import { PlainScanner, type Scan, type Scanner } from './scanner';

/** The exports of `assembly/scan.ts`. */
interface Exports {
  memory: WebAssembly.Memory;
  prepare(): void;
  learnAbbreviation(length: number): void;
  textAddress(): number;
  textCapacity(): number;
  signalsAddress(): number;
  scan(length: number, origin: number, afterSpace: boolean): number;
  wordsScanned(): number;
  plainEndsLeftOut(): number;
  drain(): void;
}

type RunReceiver = (start: number, end: number, count: number) => void;

/** An instance of the WebAssembly module. Making one costs more than a small range does, so a drained one is reused. */
class Kernel {
  readonly exports: Exports;
  readonly memory: Uint8Array;
  receiver: RunReceiver | undefined;
  /** The chunk that is being scanned, with the context that the module's copy lacks. */
  bytes: Uint8Array = new Uint8Array(0);

  constructor(module: WebAssembly.Module) {
    const host = {
      receiveRun: (start: number, end: number, count: number) => this.receiver?.(start, end, count),
      isSpace: (codePoint: number) => (kindOf(codePoint) & SPACE) !== 0,
      isJoining: (codePoint: number) => (kindOf(codePoint) & JOINING) !== 0,
      isSignal: (codePoint: number) => maySignalEnd(codePoint, kindOf(codePoint)),
      mayLeadToBridge,
      bridgeAt: (position: number) => bridgeInBytes(this.bytes, position),
      randomBits: () => crypto.getRandomValues(new Int32Array(1))[0]!,
    };
    this.exports = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
    this.exports.prepare();
    this.memory = new Uint8Array(this.exports.memory.buffer);
    for (const word of abbreviations()) {
      this.memory.set(word, this.exports.textAddress());
      this.exports.learnAbbreviation(word.length);
    }
  }
}

let compiled: WebAssembly.Module | undefined;
let spare: Kernel | undefined;

/** Counts runs of letters as they are written, in WebAssembly, and tokenises each distinct run once. */
export class SimdScanner implements Scanner {
  private readonly table = new WordTable();
  private readonly kernel: Kernel;

  /** Throws where the module is not built or cannot run. */
  constructor(language: string | undefined) {
    compiled ??= new WebAssembly.Module(readFileSync(builtFile('wasm', 'scan.wasm')));
    const kernel = (this.kernel = spare ?? new Kernel(compiled));
    spare = undefined;
    let occurrences = 0;
    const tokeniser = new ByteTokeniser(language, (word, length) => this.table.add(word, 0, length, occurrences));
    kernel.receiver = (start, end, count) => {
      occurrences = count;
      tokeniser.readLoneRun(kernel.memory, start, end);
    };
  }

  scan({ bytes, from, to }: Chunk): Scan {
    const { exports, memory } = this.kernel;
    if (to - from > exports.textCapacity()) throw new RangeError(`A chunk of ${to - from} bytes is too large to scan.`);
    memory.set(bytes.subarray(from, to), exports.textAddress());
    memory[exports.textAddress() - 1] = bytes[from - 1] ?? 0;
    this.kernel.bytes = bytes;
    const afterSpace = from === 0 || (kindOf(codePointBefore(bytes, from)) & SPACE) !== 0;
    const found = exports.scan(to - from, from, afterSpace);
    const signals = new Int32Array(memory.buffer, exports.signalsAddress(), found);
    return { words: exports.wordsScanned(), signals, endsLeftOut: exports.plainEndsLeftOut() };
  }

  finish(): WordTable {
    this.kernel.exports.drain();
    this.kernel.receiver = undefined;
    spare = this.kernel;
    return this.table;
  }
}

let warned = false;

/** The SIMD scanner. Where its file is missing or WebAssembly cannot run, the plain one, with one warning. */
export function fastestScanner(language: string | undefined): Scanner {
  try {
    return new SimdScanner(language);
  } catch (error) {
    const cause = (error as Error).message;
    if (!warned)
      process.emitWarning(`Counting is several times slower without WebAssembly: ${cause}`, { code: 'no-wasm' });
    warned = true;
    return new PlainScanner(language);
  }
}
