import { type Corpus, tokensIn } from '../corpus/corpus';
import type { WordFilter } from '../stop-words/word-filter';
import { ranked, type Rows } from '../tables/ranked';
import { byCodePoint, columnsFor, type Page, type Paging, perMillion, type Table } from '../tables/table';
import { forEachCount, tallyWords } from '../tables/tally';

/** A word, its count in all the books, and how many of them have it. */
export type ListedWord = Readonly<{ word: string; count: number; perMillion: number; books: number }>;

/** Every word of a corpus once, in no order. */
export function wordsOf(corpus: Corpus, keep: WordFilter): Rows<ListedWord> {
  const tokens = tokensIn(corpus);
  return (offer) =>
    tallyWords(
      () => ({ count: 0, books: 0 }),
      (tally) =>
        forEachCount(corpus, tally, (word, count) => {
          const figures = keep(word) && tally.of(word);
          if (!figures) return;
          figures.count += count;
          figures.books++;
        }),
      (word, { count, books }) => offer({ word, count, perMillion: perMillion(count, tokens), books }),
    );
}

/** The words of a corpus by falling count, ties by code point. */
export function wordList(corpus: Corpus, keep: WordFilter, minCount: number, page: Page): Table<ListedWord, Paging> {
  const frequent: Rows<ListedWord> = (offer) =>
    wordsOf(
      corpus,
      keep,
    )((row) => {
      if (row.count >= minCount) offer(row);
    });
  return {
    name: 'words',
    ...columnsFor<ListedWord>('word', 'count', 'perMillion', 'books'),
    batches: ranked(frequent, (a, b) => b.count - a.count || byCodePoint(a.word, b.word), page),
  };
}
