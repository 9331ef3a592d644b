import { type Vocabulary, VocabularyReader, wordsOfRun } from '@wordmill/lexicon';
import type { Book } from './corpus';
import { readable } from './unreadable';

/** A book's words and their counts in code point order, a piece at a time. */
export async function* vocabularyOf(book: Book): AsyncGenerator<Vocabulary> {
  const reader = readable(await VocabularyReader.open(book.readVocabulary));
  for await (const run of reader.runs()) yield readable(wordsOfRun(run));
}
