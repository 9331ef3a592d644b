import { wordCountsOf } from '@wordmill/text';
import fc from 'fast-check';
import { VocabularyReader } from '../vocabulary/vocabulary-reader';
import { writeVocabulary } from '../vocabulary/write-vocabulary';

export function valueOf(result) {
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

export const byCodePoint = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** Short words over few letters of every UTF-8 width, so that they share beginnings. U+FF41 tests the order. */
export const anyWord = fc.string({ unit: fc.constantFrom(...Array.from("abcé'жａ𐐨")), minLength: 1, maxLength: 6 });

export const onceEach = (words) => wordCountsOf(words.map((word) => [word, 1]));

export const openFile = (file) => VocabularyReader.open((start, end) => Promise.resolve(file.subarray(start, end)));

export const readerOf = async (words) => valueOf(await openFile(writeVocabulary(onceEach(words))));

/** `file` with a few bytes changed and perhaps cut short. */
export const corruptionsOf = (file) =>
  fc
    .tuple(fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { maxLength: 4 }), fc.nat(3 * file.length))
    .map(([changes, length]) => {
      const bytes = file.slice(0, length);
      for (const [at, byte] of changes) bytes[at] = byte;
      return bytes;
    });
