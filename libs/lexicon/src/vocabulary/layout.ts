import { ok, type Result } from '@wordmill/kernel';
import { checkHeader, damaged, type Format, type FormatRefusal } from '../format';

/*
 * A vocabulary file holds a book's distinct words in code point order, with their counts. Numbers are little-endian.
 *
 *   header    magic, version, then u32 each: words, bytes of keys, bytes of blocks
 *   index     for each block, u32 each: where it ends among the blocks, where its key ends among the keys
 *   keys      for each block, the shortest start of its first word that sorts after the block before it
 *   blocks    128 words each: a varint length and a varint count for each word, then the words' UTF-8
 *   ranking   u32 word numbers, by falling count and then by code point
 */
export const FORMAT: Format = { name: 'vocabulary file', magic: 'WMVF', version: 1, headerBytes: 20 };
export const BLOCK_WORDS = 128;
export const INDEX_ENTRY_BYTES = 8;
export const RANK_BYTES = 4;

/** Where the sections of one file start. */
export type Layout = Readonly<{
  words: number;
  blocks: number;
  keysStart: number;
  blocksStart: number;
  rankingStart: number;
  end: number;
}>;

/** The layout that the three numbers of a header imply. */
export function layoutOf(words: number, keyBytes: number, blockBytes: number): Layout {
  const blocks = Math.ceil(words / BLOCK_WORDS);
  const keysStart = FORMAT.headerBytes + blocks * INDEX_ENTRY_BYTES;
  const blocksStart = keysStart + keyBytes;
  const rankingStart = blocksStart + blockBytes;
  return { words, blocks, keysStart, blocksStart, rankingStart, end: rankingStart + words * RANK_BYTES };
}

/** The layout of the file that begins with `head`. */
export function readLayout(head: Uint8Array): Result<Layout, FormatRefusal> {
  const header = checkHeader(FORMAT, head);
  if (!header.ok) return header;
  const field = (at: number): number => header.value.getUint32(at, true);
  const [words, keyBytes, blockBytes] = [field(8), field(12), field(16)];
  // A word takes a length and a count at least, which bounds what a false header can make a reader allocate.
  return blockBytes < 2 * words ? damaged(FORMAT, 'its header is false') : ok(layoutOf(words, keyBytes, blockBytes));
}
