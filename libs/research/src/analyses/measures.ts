import type { Chapter } from '@wordmill/contracts';
import { wordAt } from '@wordmill/text';
import { type Book, type Corpus, eachPlace } from '../corpus/corpus';
import { corpusWords } from '../corpus/corpus-words';
import type { Section } from '../index/segment';
import { columnsFor, rounded, type Table } from '../tables/table';
import { isEnglish, readabilityOf, type Readability, syllableCounter } from './readability';
import { wordsOf } from './word-list';

export type Measures = Readability &
  Readonly<{
    tokens: number;
    distinct: number;
    hapaxes: number;
    sentences: number;
    wordsPerSentence: number | null;
    lettersPerWord: number | null;
    readingMinutes: number;
    typeTokenRatio: number | null;
    movingTypeTokenRatio: number | null;
  }>;

export type BookMeasures = Measures & Readonly<{ book: string }>;

export type ChapterMeasures = Omit<Chapter, 'part'> &
  Pick<Measures, 'distinct' | 'sentences' | 'wordsPerSentence' | 'fleschReadingEase'> &
  Readonly<{ newWords: number }>;

/** What can be added from book to book. */
type Sums = Record<'tokens' | 'sentences' | 'letters' | 'syllables' | 'windows' | 'windowTypes', number>;
type Variety = Readonly<{ distinct: number; hapaxes: number }>;

/** Adults' silent reading of English non-fiction, in Brysbaert's meta-analysis (2019). */
const WORDS_A_MINUTE = 238;
const WINDOW = 100;
const NOT_A_LETTER = /[^\p{L}\p{N}]/gu;

/** Slides a window over every place where one begins in this section, adding up the distinct words in it. */
function addWindows({ ids, from, to }: Section, words: number, sums: Sums): void {
  const seen = new Uint8Array(words);
  const end = Math.min(ids.length, to + WINDOW - 1);
  let [types, windowTypes] = [0, 0];
  for (let at = from; at < end; at++) {
    if (seen[ids[at]!]!++ === 0) types++;
    if (at < from + WINDOW - 1) continue;
    windowTypes += types;
    if (--seen[ids[at - WINDOW + 1]!]! === 0) types--;
  }
  sums.windows += Math.max(0, end - from - WINDOW + 1);
  sums.windowTypes += windowTypes;
}

async function sumsOf(book: Book): Promise<Sums & Variety> {
  const syllablesOf = isEnglish(book.language) ? await syllableCounter() : () => 0;
  const sums = { ...book.stats, letters: 0, syllables: 0, windows: 0, windowTypes: 0, hapaxes: 0 };
  for await (const { words, counts } of book.vocabulary()) {
    words.forEach((word, i) => {
      sums.letters += counts[i]! * [...word.replace(NOT_A_LETTER, '')].length;
      sums.syllables += counts[i]! * syllablesOf(word);
      if (counts[i] === 1) sums.hapaxes++;
    });
  }
  for await (const { segment } of eachPlace([book])) addWindows(await segment.section(), segment.layout.words, sums);
  return sums;
}

function measuresOf(sums: Sums, { distinct, hapaxes }: Variety, english: boolean): Measures {
  const { tokens, sentences } = sums;
  const ratio = (part: number, whole: number, decimals: number): number | null =>
    whole === 0 ? null : rounded(part / whole, decimals);
  return {
    tokens,
    distinct,
    hapaxes,
    sentences,
    wordsPerSentence: ratio(tokens, sentences, 2),
    lettersPerWord: ratio(sums.letters, tokens, 2),
    readingMinutes: rounded(tokens / WORDS_A_MINUTE, 2),
    typeTokenRatio: ratio(distinct, tokens, 6),
    movingTypeTokenRatio: ratio(sums.windowTypes, sums.windows * WINDOW, 4),
    ...readabilityOf(english ? sums : undefined),
  };
}

async function varietyOf(corpus: Corpus): Promise<Variety> {
  const variety = { distinct: 0, hapaxes: 0 };
  const everyWord = wordsOf(corpus, () => true);
  await everyWord(({ count }) => {
    variety.distinct++;
    if (count === 1) variety.hapaxes++;
  });
  return variety;
}

async function* measure(corpus: Corpus): AsyncGenerator<BookMeasures[], Measures> {
  const total: Sums = { tokens: 0, sentences: 0, letters: 0, syllables: 0, windows: 0, windowTypes: 0 };
  let only: Variety | undefined;
  for (const book of corpus) {
    const sums = await sumsOf(book);
    for (const field of Object.keys(total) as (keyof Sums)[]) total[field] += sums[field];
    if (corpus.length === 1) only = sums;
    yield [{ book: book.name, ...measuresOf(sums, sums, isEnglish(book.language)) }];
  }
  const english = corpus.every((book) => isEnglish(book.language));
  return measuresOf(total, only ?? (await varietyOf(corpus)), english);
}

/** Length, variety and readability of each book, and of all of them as one. */
export function measures(corpus: Corpus): Table<BookMeasures, Measures> {
  const layout = columnsFor<BookMeasures>(
    'book',
    'tokens',
    'distinct',
    'hapaxes',
    'sentences',
    'wordsPerSentence',
    'lettersPerWord',
    'readingMinutes',
    'typeTokenRatio',
    'movingTypeTokenRatio',
    'fleschReadingEase',
    'fleschKincaidGrade',
    'colemanLiau',
  );
  return {
    name: 'books',
    ...layout,
    footer: (whole) => (corpus.length > 1 ? layout.cells({ ...whole, book: '(all)' }) : undefined),
    batches: measure(corpus),
  };
}

async function* measureChapters(book: Book): AsyncGenerator<ChapterMeasures[], object> {
  const [chapters, { words, numbers }] = await Promise.all([book.chapters(), corpusWords([book])]);
  const english = isEnglish(book.language);
  const syllablesOf = english ? await syllableCounter() : () => 0;
  const syllables = new Uint8Array(words.size).map((_, id) => syllablesOf(wordAt(words, id)));
  const sums = chapters.map(() => ({ distinct: 0, newWords: 0, sentences: 0, syllables: 0 }));
  // For each word, the place of the last chapter that had it, from 1.
  const lastSeen = new Uint32Array(words.size);
  let place = 0;
  for await (const { segment, tokensBefore } of eachPlace([book])) {
    const [{ ids, sentences, from, to }, ranks] = [await segment.section(), numbers.get(segment.key)!];
    for (let at = from; at < to; at++) {
      let opens = at === 0 || sentences[at] !== sentences[at - 1];
      for (; place < chapters.length && chapters[place]!.position <= tokensBefore + at - from + 1; place++)
        opens = true;
      const [sum, word] = [sums[place - 1]!, ranks[ids[at]!]!];
      if (opens) sum.sentences++;
      if (lastSeen[word] === 0) sum.newWords++;
      if (lastSeen[word] !== place) sum.distinct++;
      lastSeen[word] = place;
      sum.syllables += syllables[word]!;
    }
  }
  yield chapters.map(({ number, title, position, tokens }, i) => {
    const { distinct, newWords, sentences } = sums[i]!;
    const { fleschReadingEase } = readabilityOf(english ? { ...sums[i]!, tokens, letters: 0 } : undefined);
    const wordsPerSentence = sentences === 0 ? null : rounded(tokens / sentences, 2);
    return {
      number,
      title,
      position: book.positionInBook(position),
      tokens,
      distinct,
      newWords,
      sentences,
      wordsPerSentence,
      fleschReadingEase,
    };
  });
  return {};
}

/** Each chapter's length and reading ease, and how many words the book first uses there. */
export function chapterMeasures(book: Book): Table<ChapterMeasures> {
  return {
    name: 'chapters',
    ...columnsFor<ChapterMeasures>(
      'number',
      'title',
      'position',
      'tokens',
      'distinct',
      'newWords',
      'sentences',
      'wordsPerSentence',
      'fleschReadingEase',
    ),
    batches: measureChapters(book),
  };
}
