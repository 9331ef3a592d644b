import { readFileSync } from 'node:fs';
import { builtFile } from '@wordmill/runtime';
import { adoptKinds, COMMON_END, kindOf } from '../characters';
import { bridgeInBytes, mayLeadToBridge } from '../tokens/bridges';
import { ByteTokeniser } from '../tokens/byte-tokens';
import { elisionsOf } from '../tokens/elision';
import type { UnsortedWords } from '../vocabulary/word-counts';
import { type Chunk, CONTEXT } from './chunks';
import type { Totals } from './part';
import { PlainScanner, type Scanner, type WordSink } from './scanner';

/** The exports of `assembly/scan.ts`. */
interface Exports {
  memory: WebAssembly.Memory;
  prepare(): void;
  begin(textBytes: number, elides: boolean): void;
  textAddress(): number;
  kindsAddress(): number;
  textCapacity(): number;
  scan(before: number, length: number, after: number): number;
  drain(): void;
}

type Receivers = Readonly<{ words(words: UnsortedWords): void; run(start: number, end: number, count: number): void }>;

/** An instance of the WebAssembly module. Making one costs more than a small range does, so a drained one is reused. */
class Kernel {
  readonly exports: Exports;
  readonly memory: Uint8Array;
  readonly numbers: Int32Array;
  receivers: Receivers | undefined;
  /** The piece that is being scanned, and its context. */
  bytes: Uint8Array = new Uint8Array(0);

  constructor(module: WebAssembly.Module) {
    const host = {
      receiveWords: (size: number, bytes: number, offsets: number, counts: number) =>
        this.receivers?.words({
          size,
          bytes: this.memory.subarray(bytes),
          offsets: new Uint32Array(this.memory.buffer, offsets),
          counts: new Uint32Array(this.memory.buffer, counts),
        }),
      receiveRun: (start: number, end: number, count: number) => this.receivers?.run(start, end, count),
      classify: kindOf,
      mayLeadToBridge,
      bridgeAt: (position: number) => bridgeInBytes(this.bytes, position),
      randomBits: () => Math.random() * 2 ** 32,
    };
    this.exports = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
    this.exports.prepare();
    this.memory = new Uint8Array(this.exports.memory.buffer);
    this.numbers = new Int32Array(this.exports.memory.buffer);
    adoptKinds(new Uint16Array(this.memory.buffer, this.exports.kindsAddress(), COMMON_END));
  }
}

let compiled: WebAssembly.Module | undefined;
let spare: Kernel | undefined;

/** Counts runs of letters and judges stops in WebAssembly, and tokenises once each run that is not plain ASCII. */
export class SimdScanner implements Scanner {
  private readonly kernel: Kernel;

  /** `size` is roughly the bytes that will be scanned. Throws where the module is not built or cannot run. */
  constructor(language: string | undefined, sink: WordSink, size: number) {
    compiled ??= new WebAssembly.Module(readFileSync(builtFile('wasm', 'scan.wasm')));
    const kernel = (this.kernel = spare ?? new Kernel(compiled));
    spare = undefined;
    kernel.exports.begin(Math.min(size, 2 ** 30), elisionsOf(language) !== undefined);
    let occurrences = 0;
    const tokeniser = new ByteTokeniser(language, (word, length) => sink.add(word, 0, length, occurrences));
    kernel.receivers = {
      words: (words) => sink.addAll(words),
      run: (start, end, count) => {
        occurrences = count;
        tokeniser.readLoneRun(kernel.memory, start, end);
      },
    };
  }

  scan({ bytes, from, to }: Chunk): Totals {
    const { exports, memory, numbers } = this.kernel;
    if (to - from > exports.textCapacity()) throw new RangeError(`A chunk of ${to - from} bytes is too large to scan.`);
    const [before, after] = [Math.min(from, CONTEXT), Math.min(bytes.length - to, CONTEXT)];
    this.kernel.bytes = bytes.subarray(from - before, to + after);
    memory.set(this.kernel.bytes, exports.textAddress() - before);
    const at = exports.scan(before, to - from, after) / 4;
    return {
      words: numbers[at]!,
      sentences: { count: numbers[at + 1]!, edges: numbers[at + 2]! },
      byPunctuation: { count: numbers[at + 3]!, edges: numbers[at + 4]! },
    };
  }

  finish(): void {
    this.kernel.exports.drain();
    this.kernel.receivers = undefined;
    this.kernel.bytes = new Uint8Array(0);
    spare = this.kernel;
  }
}

let warned = false;

/** The SIMD scanner. Where its file is missing or WebAssembly cannot run, the plain one, with one warning. */
export function fastestScanner(language: string | undefined, sink: WordSink, size: number): Scanner {
  try {
    return new SimdScanner(language, sink, size);
  } catch (error) {
    const cause = (error as Error).message;
    if (!warned)
      process.emitWarning(`Counting is several times slower without WebAssembly: ${cause}`, { code: 'no-wasm' });
    warned = true;
    return new PlainScanner(language, sink);
  }
}
