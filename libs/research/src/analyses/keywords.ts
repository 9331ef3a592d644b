import { type Corpus, tokensIn } from '../corpus/corpus';
import type { WordFilter } from '../stop-words/word-filter';
import { byCodePoint } from '../tables/code-points';
import { ranked, type Rows } from '../tables/ranked';
import { columnsFor, type Page, type Paging, perMillion, type Table } from '../tables/table';
import { forEachCount, type Tally, tallyWords } from '../tables/tally';
import { byKeyness, isCommoner, type Keyness, keynessOf } from './keyness';

export type KeywordOptions = Readonly<{ direction: 'more' | 'less'; minCount: number }>;

export type Keyword = Keyness &
  Readonly<{ word: string; count: number; perMillion: number; againstCount: number; againstPerMillion: number }>;

/** The words that a corpus uses more than another does, or less, in no order. */
function keywordsOf(corpus: Corpus, against: Corpus, keep: WordFilter, options: KeywordOptions): Rows<Keyword> {
  const [tokens, againstTokens] = [tokensIn(corpus), tokensIn(against)];
  // Only a word of the side that uses it more can be listed, so the other side adds to known words alone.
  const [richer, poorer] = options.direction === 'more' ? [corpus, against] : [against, corpus];
  const fill = async (tally: Tally<{ rich: number; poor: number }>): Promise<void> => {
    await forEachCount(richer, tally, (word, count) => {
      const figures = keep(word) && tally.of(word);
      if (figures) figures.rich += count;
    });
    await forEachCount(poorer, tally, (word, count) => {
      const figures = tally.figures.get(word);
      if (figures) figures.poor += count;
    });
  };
  return (offer) =>
    tallyWords(
      () => ({ rich: 0, poor: 0 }),
      fill,
      (word, { rich, poor }) => {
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
        offer({ word, count, againstCount, ...rates, ...keynessOf(here, there) });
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
