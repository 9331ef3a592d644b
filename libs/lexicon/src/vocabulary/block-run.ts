import { ok, type Result } from '@wordmill/kernel';
import type { FormatRefusal } from '../format';
import { Block } from './block';
import { BLOCK_WORDS } from './layout';

/** Neighbouring blocks of a vocabulary file as plain data, which can be sent to a thread. */
export type BlockRun = Readonly<{ bytes: Uint8Array; offsets: readonly number[]; words: number }>;

/** Words in code point order, and how often each occurs. */
export type Vocabulary = Readonly<{ words: string[]; counts: number[] }>;

/** One block of a run, numbered from the run's first. */
export function blockOfRun({ bytes, offsets, words }: BlockRun, block: number): Result<Block, FormatRefusal> {
  const size = Math.min(BLOCK_WORDS, words - block * BLOCK_WORDS);
  return Block.read(bytes.subarray(offsets[block], offsets[block + 1]), size);
}

/** All the words of a run. */
export function wordsOfRun(run: BlockRun): Result<Vocabulary, FormatRefusal> {
  const vocabulary: Vocabulary = { words: [], counts: [] };
  for (let number = 0; number < run.offsets.length - 1; number++) {
    const block = blockOfRun(run, number);
    if (!block.ok) return block;
    vocabulary.words.push(...block.value.words());
    vocabulary.counts.push(...block.value.counts);
  }
  return ok(vocabulary);
}
