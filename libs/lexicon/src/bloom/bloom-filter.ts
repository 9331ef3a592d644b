import { ok, type Result } from '@wordmill/kernel';
import type { WordCounts } from '@wordmill/text';
import { checkHeader, damaged, type Format, type FormatRefusal, stampHeader } from '../format';
import { BLOCK_BYTES, bloomShape, MAX_PROBES } from './bloom-shape';

// Header: magic, version, number of blocks, probes. The blocks follow. The hashes below are part of the format.
const FORMAT: Format = { name: 'Bloom filter', magic: 'WMBF', version: 1, headerBytes: 16 };

/** The share of absent words that a filter lets through, unless another is set. */
export const DEFAULT_BLOOM_ERROR_RATE = 0.01;

// Two independent 32-bit hashes of a word's UTF-8: one picks the block, the other the bits within it.
const BLOCK_SEED = 0x811c9dc5 | 0;
const BITS_SEED = 0x2545f491;
const stirBlock = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
const stirBits = (hash: number, byte: number): number => Math.imul(((hash << 5) | (hash >>> 27)) ^ byte, 0x9e3779b1);
const nextProbe = (hash: number): number => (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + 0x297a2d39) | 0;

function blockStart(hash: number, blocks: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const unit = (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  return FORMAT.headerBytes + ((unit * blocks) | 0) * BLOCK_BYTES;
}

// Words are hashed a batch at a time. With no hashing between them, the processor overlaps the batch's cache misses.
const BATCH_WORDS = 1024;
const batchStarts = new Int32Array(BATCH_WORDS);
const batchBits = new Int32Array(BATCH_WORDS);

function hashWords({ bytes, offsets }: WordCounts, first: number, end: number, blocks: number): void {
  for (let word = first; word < end; word++) {
    let block = BLOCK_SEED;
    let bits = BITS_SEED;
    for (let at = offsets[word]!, wordEnd = offsets[word + 1]!; at < wordEnd; at++) {
      block = stirBlock(block, bytes[at]!);
      bits = stirBits(bits, bytes[at]!);
    }
    batchStarts[word - first] = blockStart(block, blocks);
    batchBits[word - first] = bits;
  }
}

function setBits(file: Uint8Array, words: number, probes: number): void {
  for (let probe = 0; probe < probes; probe++) {
    for (let word = 0; word < words; word++) {
      const bits = (batchBits[word] = nextProbe(batchBits[word]!));
      file[batchStarts[word]! + (bits >>> 26)]! |= 1 << ((bits >>> 23) & 7);
    }
  }
}

/** The stored Bloom filter of a vocabulary, sized so that `errorRate` of absent words get a "maybe". */
export function writeBloomFilter(words: WordCounts, errorRate = DEFAULT_BLOOM_ERROR_RATE): Uint8Array {
  const { size } = words;
  const { blocks, probes } = bloomShape(size, errorRate);
  const file = new Uint8Array(FORMAT.headerBytes + blocks * BLOCK_BYTES);
  const header = stampHeader(FORMAT, file);
  header.setUint32(8, blocks, true);
  header.setUint32(12, probes, true);
  for (let first = 0; first < size; first += BATCH_WORDS) {
    hashWords(words, first, Math.min(size, first + BATCH_WORDS), blocks);
    setBits(file, Math.min(size - first, BATCH_WORDS), probes);
  }
  return file;
}

const encoder = new TextEncoder();

/**
 * A set that answers "surely not" or "maybe". All the bits of a word lie in one 64-byte block, so a word costs one
 * cache miss (Putze, Sanders and Singler, "Cache-, Hash- and Space-Efficient Bloom Filters").
 */
export class BloomFilter {
  private constructor(
    private readonly file: Uint8Array,
    private readonly blocks: number,
    private readonly probes: number,
  ) {}

  /** Opens what `writeBloomFilter` wrote, without copying it. */
  static read(file: Uint8Array): Result<BloomFilter, FormatRefusal> {
    const header = checkHeader(FORMAT, file);
    if (!header.ok) return header;
    const [blocks, probes] = [header.value.getUint32(8, true), header.value.getUint32(12, true)];
    if (blocks < 1 || file.length !== FORMAT.headerBytes + blocks * BLOCK_BYTES || probes < 1 || probes > MAX_PROBES) {
      return damaged(FORMAT, 'its size does not fit its header');
    }
    return ok(new BloomFilter(file, blocks, probes));
  }

  /** The memory that it holds. */
  get byteLength(): number {
    return this.file.length;
  }

  /** False only if the word is surely absent. */
  mightHave(word: string): boolean {
    let block = BLOCK_SEED;
    let bits = BITS_SEED;
    for (let at = 0; at < word.length; at++) {
      const unit = word.charCodeAt(at);
      if (unit > 0x7f) return this.mightHaveRest(block, bits, word.slice(at));
      block = stirBlock(block, unit);
      bits = stirBits(bits, unit);
    }
    return this.allSet(block, bits);
  }

  private mightHaveRest(block: number, bits: number, rest: string): boolean {
    for (const byte of encoder.encode(rest)) {
      block = stirBlock(block, byte);
      bits = stirBits(bits, byte);
    }
    return this.allSet(block, bits);
  }

  private allSet(block: number, bits: number): boolean {
    const start = blockStart(block, this.blocks);
    for (let probe = 0; probe < this.probes; probe++) {
      bits = nextProbe(bits);
      if ((this.file[start + (bits >>> 26)]! & (1 << ((bits >>> 23) & 7))) === 0) return false;
    }
    return true;
  }
}
