import { knowledgeOf, type Vocabulary } from '@wordmill/lexicon';
import { type Book, type Corpus, tokensIn } from '../corpus/corpus';
import type { WordFilter } from '../stop-words/word-filter';
import { ranked, type Rows } from '../tables/ranked';
import { byCodePoint, columnsFor, type Page, type Paging, perMillion, rounded, type Table } from '../tables/table';
import { forEachCount, type Tally, tallyWords } from '../tables/tally';
import { byKeyness, isCommoner, type Keyness, keynessOf } from './keyness';

export type KeywordOptions = Readonly<{ direction: 'more' | 'less'; minCount: number; minRange?: number }>;

export type Keyword = Keyness &
  Readonly<{
    word: string;
    count: number;
    perMillion: number;
    againstCount: number;
    againstPerMillion: number;
    range: number;
  }>;

/** The words that a corpus uses more than another does, or less, in no order. */
function keywordsOf(corpus: Corpus, against: Corpus, keep: WordFilter, options: KeywordOptions): Rows<Keyword> {
  const [tokens, againstTokens] = [tokensIn(corpus), tokensIn(against)];
  // Only a word of the side that uses it more can be listed, so the other side adds to known words alone.
  const [richer, poorer] = options.direction === 'more' ? [corpus, against] : [against, corpus];
  const fill = async (tally: Tally<{ rich: number; poor: number; books: number }>): Promise<void> => {
    await forEachCount(richer, tally, (word, count) => {
      const figures = keep(word) && tally.of(word);
      if (!figures) return;
      figures.rich += count;
      figures.books++;
    });
    await forEachCount(poorer, tally, (word, count) => {
      const figures = tally.figures.get(word);
      if (figures) figures.poor += count;
    });
  };
  return (offer) =>
    tallyWords(
      () => ({ rich: 0, poor: 0, books: 0 }),
      fill,
      (word, { rich, poor, books }) => {
        const range = books / richer.length;
        if (range < (options.minRange ?? 0)) return;
        const [count, againstCount] = richer === corpus ? [rich, poor] : [poor, rich];
        const [here, there] = [
          { count, tokens },
          { count: againstCount, tokens: againstTokens },
        ];
        if (rich < options.minCount || !(richer === corpus ? isCommoner(here, there) : isCommoner(there, here))) return;
        const rates = {
          perMillion: perMillion(count, tokens),
          againstPerMillion: perMillion(againstCount, againstTokens),
        };
        offer({ word, count, againstCount, ...rates, range: rounded(range, 4), ...keynessOf(here, there) });
      },
    );
}

/** Characteristic words: those that a corpus uses more than another does (or less), by falling log-likelihood. */
export function keywords(
  corpus: Corpus,
  against: Corpus,
  keep: WordFilter,
  options: KeywordOptions,
  page: Page,
): Table<Keyword, Paging> {
  return {
    name: 'keywords',
    ...columnsFor<Keyword>(
      'word',
      'count',
      'againstCount',
      'perMillion',
      'againstPerMillion',
      'logLikelihood',
      'logRatio',
      'p',
    ),
    batches: ranked(
      keywordsOf(corpus, against, keep, options),
      (a, b) => byKeyness(a, b) || byCodePoint(a.word, b.word),
      page,
    ),
  };
}

let everyday: (Vocabulary & { tokens: number }) | undefined;

/** The built-in list has each word once, which says nothing. This gives it the counts of everyday English. */
export function withEverydayCounts(english: Book): Book {
  if (!everyday) {
    const { words, counts, tokens } = knowledgeOf('en')!.frequencies();
    const order = [...words.keys()].sort((a, b) => byCodePoint(words[a]!, words[b]!));
    everyday = { words: order.map((i) => words[i]!), counts: order.map((i) => counts[i]!), tokens };
  }
  const { words, counts, tokens } = everyday;
  return { ...english, stats: { ...english.stats, tokens }, vocabulary: () => [{ words, counts }] };
}
