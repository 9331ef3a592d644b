import { readVocabulary, writeVocabulary } from '@wordmill/lexicon';
import { analyseText, bytesSource, countOf, sentencesOf, TOKEN_RULES_VERSION, tokensOf } from '@wordmill/text';
import fc from 'fast-check';
import { type Book, indexInMemory } from '../corpus/corpus';
import { searchFor } from '../search/search';
import type { Table } from '../tables/table';

export const ALL = { offset: 0, limit: Infinity };
export const everyWord = () => true;

export function valueOf(result) {
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

let books = 0;

/** A book in memory. Its body lies between other bytes, as it does after Project Gutenberg's header. */
export function bookOf(
  body: string,
  { name = 'book', language = 'en', sectionBytes = 2 ** 20, record = {} } = {},
): Book {
  const { stats, counts } = valueOf(analyseText(body, language));
  const text = { ...bytesSource(Buffer.from(`header ${body} licence`)), start: 7, end: 7 + Buffer.byteLength(body) };
  return {
    name,
    language,
    builtIn: false,
    stats,
    record,
    source: { name, hash: '', options: { boilerplate: 'skip' }, tokenRules: TOKEN_RULES_VERSION, language },
    text,
    index: indexInMemory(`book-${books++}`, text, sectionBytes),
    vocabulary: () => [valueOf(readVocabulary(writeVocabulary(counts)))],
    countsOf: (words) => Promise.resolve(words.map((word) => countOf(counts, word))),
    chapters: () => Promise.resolve([{ number: null, title: '', part: null, position: 1, tokens: stats.tokens }]),
    citations: () => Promise.resolve(undefined),
    positionInBook: (position) => position,
    kinds: () => Promise.resolve({ isName: () => false, notice: undefined }),
  };
}

export const search = (q, corpus, options = {}) =>
  valueOf(searchFor(q, corpus, { within: 'text', match: 'word', case: 'ignore', accents: 'exact', ...options }));

/** A small table, whole: its rows and its summary. */
export async function collect<Row, Summary extends object>({ batches }: Table<Row, Summary>) {
  let rows: Row[] = [];
  for (let step = await batches.next(); ; step = await batches.next()) {
    if (step.done) return { ...step.value, rows };
    rows = rows.concat(step.value);
  }
}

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
