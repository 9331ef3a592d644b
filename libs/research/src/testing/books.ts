import { writeVocabulary } from '@wordmill/lexicon';
import { analyseText, bytesSource, sentencesOf, tokensOf } from '@wordmill/text';
import fc from 'fast-check';
import type { Book } from '../corpus/corpus';
import { indexSections } from '../corpus/section';
import { searchFor } from '../search/search';

export const ALL = { offset: 0, limit: Infinity };
export const everyWord = () => true;

export function valueOf(result) {
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

/** A book in memory. Its body lies between other bytes, as it does after Project Gutenberg's header. */
export function bookOf(body: string, { name = 'book', language = 'en', sectionBytes = 2 ** 20 } = {}): Book {
  const { stats, counts } = valueOf(analyseText(body, language));
  const vocabulary = writeVocabulary(counts);
  const text = { ...bytesSource(Buffer.from(`header ${body} licence`)), start: 7, end: 7 + Buffer.byteLength(body) };
  return {
    name,
    language,
    stats,
    text,
    readVocabulary: bytesSource(vocabulary).read,
    sections: () => indexSections(text, language, text, sectionBytes),
  };
}

export const search = (q, corpus, within: any = 'text') => valueOf(searchFor(q, corpus, within));

/** The slow, obvious reading of a text: its tokens, each with the number of its sentence. */
export function plainTokens(text: string) {
  const sentences = sentencesOf(text);
  return tokensOf(text, 'en').map((token) => ({
    ...token,
    sentence: sentences.findIndex(({ end }) => end > token.start) + 1,
  }));
}

/** Prose of so few words that phrases repeat. */
export const prose = fc
  .array(
    fc.tuple(
      fc.constantFrom('sea', 'Sea', 'ship', 'the', 'The', 'café', 'cafe\u0301', 'мир', 'it’s', '𐌰𐌱'),
      fc.constantFrom(' ', ' ', ' ', ', ', '. ', '! ', '\r\n', '\n\n', '—'),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pairs) => pairs.flat().join(''));

export const sectionSizes = fc.integer({ min: 5, max: 200 });
