import { type OpenBook, placeOf } from '@wordmill/books';
import { type BlobRef, type CatalogueRecord, provenanceOf, unwrap } from '@wordmill/contracts';
import { type Vocabulary, wordsOfRun } from '@wordmill/lexicon';
import { prepare } from '../budget';
import { type Book, indexInMemory } from './corpus';

/** A vocabulary up to this size takes one read, which is what counts in a corpus of thousands. */
const LARGEST_READ_WHOLE = 2 ** 20;

async function* vocabularyOf(book: OpenBook): AsyncGenerator<Vocabulary> {
  if (book.version.vocabulary.size <= LARGEST_READ_WHOLE) yield await book.words();
  else for await (const run of (await book.vocabulary()).runs()) yield unwrap(wordsOfRun(run));
}

/** An open book as questions take it. Without the files of a stored `index`, its text is indexed in memory. */
export function researchBook(
  name: string,
  book: OpenBook,
  {
    record = book.version.record ?? {},
    index,
  }: Readonly<{ record?: CatalogueRecord; index?: readonly BlobRef[] }> = {},
): Book & Readonly<{ open: OpenBook }> {
  const { version, language, text } = book;
  return {
    open: book,
    name,
    language,
    builtIn: version.builtIn,
    stats: version.stats,
    record,
    source: { name, ...provenanceOf(version), language: language ?? null },
    text,
    index:
      index?.map((file) => ({ key: file.hash, size: file.size, read: book.reader(file) })) ??
      indexInMemory(version.id, text),
    vocabulary: () => vocabularyOf(book),
    countsOf: async (words) => unwrap(await (await book.vocabulary()).countsOf(words)),
    chapters: async () => (await book.outline()).chapters,
    citations: async () => {
      const places = await prepare(() => book.places());
      const isCited = places.pages.length > 0 || places.chapters.some(({ number }) => number !== null);
      return isCited ? (offset) => placeOf(places, offset) : undefined;
    },
    positionInBook: (position) => book.positionInBook(position),
    kinds: () => book.kinds(),
  };
}
