import type { WordCounts } from '@wordmill/text';
import { stampHeader } from '../format';
import { BLOCK_WORDS, FORMAT, INDEX_ENTRY_BYTES, layoutOf, RANK_BYTES } from './layout';
import { rankByCount } from './ranking';

// Counts can pass 2^32, so these use arithmetic where shifts would be usual.
function varintBytes(value: number): number {
  let bytes = 1;
  for (; value >= 0x80; value = Math.floor(value / 0x80)) bytes++;
  return bytes;
}

function writeVarint(file: Uint8Array, at: number, value: number): number {
  for (; value >= 0x80; value = Math.floor(value / 0x80)) file[at++] = (value % 0x80) + 0x80;
  file[at] = value;
  return at + 1;
}

/** The shortest start of a word that sorts after the word before it. */
function keyOf({ bytes, offsets }: WordCounts, word: number): Uint8Array {
  const start = offsets[word]!;
  if (word === 0) return bytes.subarray(start, start);
  const previous = offsets[word - 1]!;
  let shared = 0;
  while (previous + shared < start && bytes[previous + shared] === bytes[start + shared]) shared++;
  return bytes.subarray(start, start + shared + 1);
}

/** The vocabulary file of a book, in time linear in its size and with no string made. */
export function writeVocabulary(words: WordCounts): Uint8Array {
  const { size, bytes, offsets, counts } = words;
  let keyBytes = 0;
  let blockBytes = 0;
  for (let word = 0; word < size; word++) {
    const length = offsets[word + 1]! - offsets[word]!;
    blockBytes += varintBytes(length) + varintBytes(counts[word]!) + length;
    if (word % BLOCK_WORDS === 0) keyBytes += keyOf(words, word).length;
  }

  const layout = layoutOf(size, keyBytes, blockBytes);
  const file = new Uint8Array(layout.end);
  const view = stampHeader(FORMAT, file);
  [size, keyBytes, blockBytes].forEach((field, i) => view.setUint32(8 + 4 * i, field, true));

  let at = layout.blocksStart;
  let keyAt = layout.keysStart;
  for (let block = 0; block < layout.blocks; block++) {
    const first = block * BLOCK_WORDS;
    const end = Math.min(size, first + BLOCK_WORDS);
    for (let word = first; word < end; word++) {
      at = writeVarint(file, at, offsets[word + 1]! - offsets[word]!);
      at = writeVarint(file, at, counts[word]!);
    }
    file.set(bytes.subarray(offsets[first], offsets[end]), at);
    at += offsets[end]! - offsets[first]!;

    const key = keyOf(words, first);
    file.set(key, keyAt);
    keyAt += key.length;
    const entry = FORMAT.headerBytes + block * INDEX_ENTRY_BYTES;
    view.setUint32(entry, at - layout.blocksStart, true);
    view.setUint32(entry + 4, keyAt - layout.keysStart, true);
  }

  const ranking = rankByCount(counts);
  for (let rank = 0; rank < size; rank++) view.setUint32(layout.rankingStart + rank * RANK_BYTES, ranking[rank]!, true);
  return file;
}
