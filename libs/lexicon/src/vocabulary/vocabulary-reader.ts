import { ok, type Result } from '@wordmill/kernel';
import { damaged, type FormatRefusal, viewOf } from '../format';
import type { Block } from './block';
import { BlockIndex } from './block-index';
import { BLOCK_WORDS, FORMAT, RANK_BYTES, readLayout } from './layout';
import { blockOfRun, type BlockRun } from './block-run';

/** Reads the bytes from `start` up to `end` of a file; fewer if the file ends first. */
export type ReadRange = (start: number, end: number) => Promise<Uint8Array>;

type Read<T> = Promise<Result<T, FormatRefusal>>;

// Blocks this near each other are fetched in one read, up to a size that takes a few milliseconds to parse.
const GAP_BYTES = 32 * 1024;
const READ_BYTES = 256 * 1024;
const SCAN_BLOCKS = 512;

const encoder = new TextEncoder();

/** A vocabulary file that stays where it is: only its index is in memory, and blocks are read as they are needed. */
export class VocabularyReader {
  private constructor(
    private readonly read: ReadRange,
    private readonly index: BlockIndex,
  ) {}

  /** Reads the header and the index. */
  static async open(read: ReadRange): Read<VocabularyReader> {
    const layout = readLayout(await read(0, FORMAT.headerBytes));
    if (!layout.ok) return layout;
    // Copied, because a small buffer may be a slice that keeps a large one alive.
    const index = BlockIndex.read(new Uint8Array(await read(0, layout.value.blocksStart)), layout.value);
    return index.ok ? ok(new VocabularyReader(read, index.value)) : index;
  }

  /** The number of distinct words. */
  get size(): number {
    return this.index.layout.words;
  }

  /** The memory that it holds. */
  get byteLength(): number {
    return this.index.layout.blocksStart;
  }

  /** How often each of these normalised words occurs; 0 for one that is absent. No block is read twice. */
  async countsOf(words: readonly string[]): Read<number[]> {
    if (this.size === 0) return ok(words.map(() => 0));
    const encoded = words.map((word) => encoder.encode(word));
    const blocks = encoded.map((word) => this.index.blockOf(word));
    return this.fromBlocks(blocks, (block, i) => block.countOf(encoded[i]!));
  }

  /** Up to `limit` words from rank `start` (0 is the commonest), by falling count and then by code point. */
  async ranked(start: number, limit: number): Read<{ word: string; count: number }[]> {
    const length = Math.min(limit, this.size - start);
    if (length <= 0) return ok([]);
    const from = this.index.layout.rankingStart + start * RANK_BYTES;
    const ranking = viewOf(await this.read(from, from + length * RANK_BYTES));
    if (ranking.byteLength < length * RANK_BYTES) return damaged(FORMAT, 'it ends within its ranking');
    const numbers = Array.from({ length }, (_, i) => ranking.getUint32(i * RANK_BYTES, true));
    if (numbers.some((number) => number >= this.size)) return damaged(FORMAT, 'it ranks a word that it lacks');
    const blocks = numbers.map((number) => Math.floor(number / BLOCK_WORDS));
    return this.fromBlocks(blocks, (block, i) => {
      const place = numbers[i]! % BLOCK_WORDS;
      return { word: block.wordAt(place), count: block.counts[place]! };
    });
  }

  /** The whole vocabulary in order, some 65,000 words at a time; `wordsOfRun` decodes each piece. */
  async *runs(): AsyncGenerator<BlockRun> {
    const { blocks } = this.index.layout;
    for (let first = 0; first < blocks; first += SCAN_BLOCKS) {
      yield await this.readRun(first, Math.min(blocks, first + SCAN_BLOCKS) - 1);
    }
  }

  private async readRun(first: number, last: number): Promise<BlockRun> {
    return this.index.run(first, last, await this.read(this.index.start(first), this.index.start(last + 1)));
  }

  /** Answers question `i` from block `blocks[i]`. */
  private async fromBlocks<T>(blocks: readonly number[], answer: (block: Block, i: number) => T): Read<T[]> {
    const questions = new Map<number, number[]>();
    blocks.forEach((block, i) => questions.get(block)?.push(i) ?? questions.set(block, [i]));
    const answers = new Array<T>(blocks.length);
    for (const group of this.groupsOf(Uint32Array.from(questions.keys()).sort())) {
      const run = await this.readRun(group[0]!, group.at(-1)!);
      for (const number of group) {
        const block = blockOfRun(run, number - group[0]!);
        if (!block.ok) return block;
        for (const i of questions.get(number)!) answers[i] = answer(block.value, i);
      }
    }
    return ok(answers);
  }

  /** Groups rising block numbers into those that one read should fetch. */
  private groupsOf(blocks: Iterable<number>): number[][] {
    const groups: number[][] = [];
    for (const block of blocks) {
      const group = groups.at(-1);
      const distance = (from: number): number => this.index.start(block) - this.index.start(from);
      if (group && distance(group.at(-1)!) < GAP_BYTES && distance(group[0]!) < READ_BYTES) group.push(block);
      else groups.push([block]);
    }
    return groups;
  }
}
