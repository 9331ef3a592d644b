import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { normaliseWord, tokensOf } from '@wordmill/text';
import type { Book, Corpus } from '../corpus/corpus';
import { vocabularyOf } from '../corpus/vocabulary';
import { stopWordsOf } from './stop-words';

/** Whether a word stays in a result. */
export type WordFilter = (word: string) => boolean;

/** What to leave out: the stop words of the books' languages, some typed words, and every word of another book. */
export type StopOptions = Readonly<{
  stopwords: 'keep' | 'skip';
  exclude?: readonly string[] | undefined;
  stoplist?: Book | undefined;
}>;

/** A filter, and a notice for each language whose stop words were asked for and are unknown. */
export type Filtering = Readonly<{ keep: WordFilter; notices: readonly string[] }>;

const MOST_STOP_WORDS = 500_000;

/** Gathers every word that the options leave out of results about a corpus. */
export async function wordFilter(
  corpus: Corpus,
  { stopwords, exclude = [], stoplist }: StopOptions,
): Promise<Result<Filtering, Refusal<'stoplist-too-long'>>> {
  if (stoplist && stoplist.stats.distinct > MOST_STOP_WORDS) {
    const size = `"${stoplist.name}" has ${stoplist.stats.distinct}`;
    return refuse('stoplist-too-long', `A stop list may have ${MOST_STOP_WORDS} distinct words, and ${size}.`);
  }
  const stopped = new Set(exclude.map((word) => normaliseWord(word.trim())));
  const notices: string[] = [];
  for (const language of new Set(corpus.map((book) => book.language))) {
    for (const { word } of tokensOf(exclude.join(' '), language)) stopped.add(word);
    if (stopwords === 'keep') continue;
    const list = language === undefined ? undefined : await stopWordsOf(language);
    for (const word of list ?? []) stopped.add(word);
    if (!list) {
      const which = language === undefined ? 'a book of unknown language' : `the language "${language}"`;
      notices.push(`There are no stop words for ${which}. Give your own with "exclude" or "stoplist".`);
    }
  }
  // A list has `l'` on a line by itself, where it is the token `l`.
  for await (const { words } of stoplist ? vocabularyOf(stoplist) : []) {
    for (const word of words) stopped.add(word).add(`${word}'`);
  }
  return ok({ keep: (word) => !stopped.has(word), notices });
}
