import { ok, type Result } from '@wordmill/kernel';
import { damaged, type FormatRefusal } from '../format';
import { FORMAT } from './layout';

// A leading U+FEFF would be part of a word, not a byte-order mark.
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Orders `bytes[start..end]` against `word`, as UTF-8 and so by code point. */
export function compareBytes(bytes: Uint8Array, start: number, end: number, word: Uint8Array): number {
  const shared = Math.min(end - start, word.length);
  for (let i = 0; i < shared; i++) {
    const difference = bytes[start + i]! - word[i]!;
    if (difference !== 0) return difference;
  }
  return end - start - word.length;
}

/** One block of a vocabulary file: a group of sorted words with their counts. */
export class Block {
  private constructor(
    private readonly text: Uint8Array,
    private readonly offsets: readonly number[],
    readonly counts: readonly number[],
  ) {}

  /** Parses a block of `size` words. */
  static read(bytes: Uint8Array, size: number): Result<Block, FormatRefusal> {
    let at = 0;
    const varint = (): number => {
      let value = 0;
      for (let scale = 1; at < bytes.length && scale < 2 ** 53; scale *= 0x80) {
        const byte = bytes[at++]!;
        value += (byte & 0x7f) * scale;
        if (byte < 0x80) return value;
      }
      return NaN;
    };
    const offsets = [0];
    const counts: number[] = [];
    for (let word = 0; word < size; word++) {
      offsets.push(offsets[word]! + varint());
      counts.push(varint());
    }
    if (at + offsets[size]! !== bytes.length || counts.some(Number.isNaN)) {
      return damaged(FORMAT, 'a block does not add up');
    }
    return ok(new Block(bytes.subarray(at), offsets, counts));
  }

  /** How often the word with this UTF-8 occurs; 0 if it is not here. */
  countOf(word: Uint8Array): number {
    let [low, high] = [0, this.counts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const order = compareBytes(this.text, this.offsets[middle]!, this.offsets[middle + 1]!, word);
      if (order === 0) return this.counts[middle]!;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return 0;
  }

  /** The word at a place in the block. */
  wordAt(place: number): string {
    return decoder.decode(this.text.subarray(this.offsets[place], this.offsets[place + 1]));
  }

  /** All its words. They are decoded in one go and then cut apart, which is several times faster than one by one. */
  words(): string[] {
    const { text, offsets } = this;
    const all = decoder.decode(text);
    if (all.length === text.length) return this.counts.map((_, place) => all.slice(offsets[place], offsets[place + 1]));
    let end = 0;
    return this.counts.map((_, place) => {
      const start = end;
      for (let at = offsets[place]!; at < offsets[place + 1]!; at++) {
        if ((text[at]! & 0xc0) !== 0x80) end += text[at]! >= 0xf0 ? 2 : 1;
      }
      return all.slice(start, end);
    });
  }
}
