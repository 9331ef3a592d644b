import { ok, type Result } from '@wordmill/kernel';
import { damaged, type FormatRefusal, viewOf } from '../format';
import { compareBytes } from './block';
import { BLOCK_WORDS, FORMAT, INDEX_ENTRY_BYTES, type Layout } from './layout';
import type { BlockRun } from './block-run';

/** The start of a vocabulary file, up to its blocks: about one byte for ten words, and all that stays in memory. */
export class BlockIndex {
  private readonly view: DataView;

  private constructor(
    private readonly head: Uint8Array,
    readonly layout: Layout,
  ) {
    this.view = viewOf(head);
  }

  /** Checks the index in the first bytes of a file. */
  static read(head: Uint8Array, layout: Layout): Result<BlockIndex, FormatRefusal> {
    if (head.length < layout.blocksStart) return damaged(FORMAT, 'it ends within its index');
    const index = new BlockIndex(head, layout);
    let sound = index.start(layout.blocks) === layout.rankingStart && index.key(layout.blocks) === layout.blocksStart;
    for (let block = 0; sound && block < layout.blocks; block++) {
      sound = index.start(block) < index.start(block + 1) && index.key(block) <= index.key(block + 1);
    }
    return sound ? ok(index) : damaged(FORMAT, 'its index is out of order');
  }

  /** Where a block starts in the file, which is where the one before it ends. */
  start(block: number): number {
    return this.layout.blocksStart + this.endOfPrevious(block, 0);
  }

  /** The only block that can hold the word with this UTF-8. */
  blockOf(word: Uint8Array): number {
    let [low, high] = [0, this.layout.blocks - 1];
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (compareBytes(this.head, this.key(middle), this.key(middle + 1), word) <= 0) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Describes `bytes`, which were read from the start of block `first` to the end of block `last`. */
  run(first: number, last: number, bytes: Uint8Array): BlockRun {
    const start = this.start(first);
    return {
      bytes,
      offsets: Array.from({ length: last - first + 2 }, (_, i) => this.start(first + i) - start),
      words: Math.min(this.layout.words, (last + 1) * BLOCK_WORDS) - first * BLOCK_WORDS,
    };
  }

  private key(block: number): number {
    return this.layout.keysStart + this.endOfPrevious(block, 4);
  }

  private endOfPrevious(block: number, field: number): number {
    return block === 0 ? 0 : this.view.getUint32(FORMAT.headerBytes + (block - 1) * INDEX_ENTRY_BYTES + field, true);
  }
}
