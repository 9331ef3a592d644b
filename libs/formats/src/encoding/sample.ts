import { isAscii } from 'node:buffer';
import { borrowedChunksOf, type Source } from '../source';
import { Utf8Check } from './utf8-check';

const BLOCK_BYTES = 1024;
const BLOCKS_OF_EACH_KIND = 32;

/**
 * The parts of a file that tell its encoding, however far in they lie: its first blocks that are UTF-8 beyond ASCII,
 * and its first that are not UTF-8.
 */
export async function tellingSample(source: Source): Promise<Buffer> {
  const valid: Buffer[] = [];
  const invalid: Buffer[] = [];
  for await (const chunk of borrowedChunksOf(source)) {
    if (isAscii(chunk)) continue;
    for (let start = 0, end; start < chunk.length; start = end) {
      // No encoding has a byte below '0' inside a character, so a cut after one splits none.
      end = Math.min(chunk.length, start + BLOCK_BYTES);
      while (end < Math.min(chunk.length, start + 2 * BLOCK_BYTES) && chunk[end - 1]! >= 0x30) end++;
      const block = chunk.subarray(start, end);
      if (isAscii(block)) continue;
      const kind = new Utf8Check().push(block) ? valid : invalid;
      if (kind.length < BLOCKS_OF_EACH_KIND) kind.push(Buffer.from(block));
    }
    if (invalid.length === BLOCKS_OF_EACH_KIND) break;
  }
  return Buffer.concat([...valid, ...invalid]);
}
