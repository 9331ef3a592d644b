import type { Finding } from '@wordmill/contracts';
import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { normaliseWord, tokensOf } from '@wordmill/text';
import { prepare } from '../budget';
import { type Book, type Corpus, keyOf } from '../corpus/corpus';
import { lemmatiserOf } from '../corpus/families';
import { remembered } from '../index/memory';
import { forEachCount, type Tally, tallyWords } from '../tables/tally';
import { stopWordsOf } from './stop-words';

/** Whether a word stays in a result. */
export type WordFilter = (word: string) => boolean;

/** What to leave out: the stop words of the books' languages, some typed words, every word of another book, and names. */
export type StopOptions = Readonly<{
  stopwords: 'keep' | 'skip';
  exclude?: readonly string[] | undefined;
  stoplist?: Book | undefined;
  names?: 'keep' | 'skip';
  /** The books whose names are meant, if not the corpus. */
  namesIn?: Corpus;
  /** With `family`, the filter is asked about the heads of families. */
  group?: 'word' | 'family';
}>;

/** A filter, and a finding for whatever it was asked to leave out and cannot. */
export type Filtering = Readonly<{ keep: WordFilter; findings: readonly Finding[] }>;

const MOST_STOP_WORDS = 500_000;

type Names = Readonly<{ words: ReadonlySet<string>; findings: readonly Finding[]; byteLength: number }>;

/** The words that are names in most of their uses, so that one novel's Will does not take `will` from the others. */
async function namesOf(corpus: Corpus, byFamily: boolean): Promise<Names> {
  const [words, notices] = [new Set<string>(), new Set<string>()];
  const fill = async (tally: Tally<{ lead: number }>): Promise<void> => {
    for (const book of corpus) {
      const kinds = await book.kinds();
      const lemmaOf = byFamily ? lemmatiserOf(book.language) : undefined;
      if (kinds.notice !== undefined) notices.add(kinds.notice);
      await forEachCount([book], tally, (word, count) => {
        const figures = tally.of(lemmaOf?.(word) ?? word);
        if (figures) figures.lead += kinds.isName(word) ? count : -count;
      });
    }
  };
  await tallyWords(
    () => ({ lead: 0 }),
    fill,
    (word, { lead }) => lead > 0 && words.add(word),
  );
  return {
    words,
    findings: [...notices].map((detail) => ({ code: 'names-unsure', detail })),
    byteLength: 60 * words.size,
  };
}

/** Gathers every word that the options leave out of results about a corpus. */
export async function wordFilter(
  corpus: Corpus,
  { stopwords, exclude = [], stoplist, names, namesIn = corpus, group }: StopOptions,
): Promise<Result<Filtering, Refusal<'stoplist-too-long'>>> {
  if (stoplist && stoplist.stats.distinct > MOST_STOP_WORDS) {
    const size = `"${stoplist.name}" has ${stoplist.stats.distinct}`;
    return refuse('stoplist-too-long', `A stop list may have ${MOST_STOP_WORDS} distinct words, and ${size}.`);
  }
  const stopped = new Set(exclude.map((word) => normaliseWord(word.trim())));
  const findings: Finding[] = [];
  for (const language of new Set(corpus.map((book) => book.language))) {
    const lemmaOf = group === 'family' ? lemmatiserOf(language) : undefined;
    for (const { word } of tokensOf(exclude.join(' '), language)) stopped.add(word).add(lemmaOf?.(word) ?? word);
    if (stopwords === 'keep') continue;
    const list = language === undefined ? undefined : await stopWordsOf(language);
    for (const word of list ?? []) stopped.add(word);
    if (!list) {
      const which = language === undefined ? 'a book of unknown language' : `the language "${language}"`;
      const detail = `There are no stop words for ${which}. Give your own with "exclude" or "stoplist".`;
      findings.push({ code: 'no-stop-words', detail });
    }
  }
  // A list has `l'` on a line by itself, where it is the token `l`.
  for await (const { words } of stoplist?.vocabulary() ?? []) {
    for (const word of words) stopped.add(word).add(`${word}'`);
  }
  if (names !== 'skip') return ok({ keep: (word) => !stopped.has(word), findings });
  const known = await remembered(`names/${group ?? 'word'}/${keyOf(namesIn)}`, () =>
    prepare(() => namesOf(namesIn, group === 'family')),
  );
  return ok({
    keep: (word) => !stopped.has(word) && !known.words.has(word),
    findings: [...findings, ...known.findings],
  });
}
