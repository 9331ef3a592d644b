import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type AnswerOf,
  type bookRoutes,
  type Chapter,
  type InputOf,
  Problem,
  type OutlineReply,
  parseChapters,
  provenanceOf,
  unwrap,
} from '@wordmill/contracts';
import { knowledgeOf, noKnowledgeNotice } from '@wordmill/lexicon';
import { normaliseWord, type WordCount } from '@wordmill/text';
import type { OpenBook } from './open-book';
import { chooseChapters } from './outline';

/** A book's chapters, or those chosen, as their route answers. */
export async function chaptersOf(book: OpenBook, chapters?: string): Promise<OutlineReply> {
  const outline = await book.outline();
  const choice = chapters === undefined ? undefined : parseChapters(chapters);
  return {
    chapters: (choice ? chooseChapters(outline, choice) : outline.chapters).map(
      ({ number, title, part, position, tokens }): Chapter => ({ number, title, part, position, tokens }),
    ),
    corrected: book.version.correction !== undefined,
    ...provenanceOf(book.version),
  };
}

/** Few enough that reading them holds up no other request. */
const WORDS_PER_READ = 5000;
const DEFAULT_WORDS = 100;
/** Grouping holds the whole vocabulary in memory. */
const MOST_GROUPED = 500_000;

/** Some words, and the rank that follows them, unless the list ends there. */
type WordBatch = Readonly<{ words: (WordCount & { forms?: string[] })[]; next: number | undefined }>;

async function* rankedWords(
  book: OpenBook,
  keep: (word: string) => boolean,
  start: number,
  limit: number,
): AsyncGenerator<WordBatch> {
  const reader = await book.vocabulary();
  for (let [rank, wanted, spare] = [start, limit, 0]; rank < reader.size && wanted > 0; await nextTurn()) {
    const words: WordCount[] = [];
    for (const entry of unwrap(await reader.ranked(rank, Math.min(WORDS_PER_READ, wanted + spare)))) {
      if (words.length === wanted) break;
      if (keep(entry.word)) words.push(entry);
      else spare += 2;
      rank++;
    }
    wanted -= words.length;
    yield { words, next: rank < reader.size ? rank : undefined };
  }
}

async function* rankedFamilies(
  all: AsyncIterable<WordBatch>,
  lemmaOf: (word: string) => string,
  start: number,
  limit: number,
): AsyncGenerator<WordBatch> {
  const families = new Map<string, { word: string; count: number; forms: string[] }>();
  for await (const { words } of all) {
    for (const { word, count } of words) {
      const lemma = lemmaOf(word);
      const family = families.get(lemma) ?? { word: lemma, count: 0, forms: [] };
      family.count += count;
      family.forms.push(word);
      families.set(lemma, family);
    }
  }
  const ranked = [...families.values()].sort(
    (a, b) => b.count - a.count || Buffer.compare(Buffer.from(a.word), Buffer.from(b.word)),
  );
  yield { words: ranked.slice(start, start + limit), next: start + limit < ranked.length ? start + limit : undefined };
}

/** What the answers borrow from `@wordmill/research`, which is built on this library. */
export interface ListTools {
  stopWordsOf(language: string): Promise<ReadonlySet<string> | undefined>;
  csvHeader(columns: readonly string[]): string;
  csvRows(rows: readonly (readonly (string | number | null)[])[], guard: 'on' | 'off'): string;
}

type WordsQuery = InputOf<typeof bookRoutes.words>['query'];

/** A text too short to show its language is taken for English. */
async function listWords(
  book: OpenBook,
  { stopwords, exclude, names, group, cursor, format, limit = format === 'csv' ? Infinity : DEFAULT_WORDS }: WordsQuery,
  tools: ListTools,
): Promise<{ batches: AsyncGenerator<WordBatch>; notices: string[] }> {
  if (!/^\d{0,9}$/.test(cursor ?? ''))
    throw new Problem('malformed-request', 'cursor: must be the `next` of an earlier page');
  const { language = 'en' } = book;
  const knowledge = group === 'family' ? knowledgeOf(language) : undefined;
  if (knowledge && book.version.stats.distinct > MOST_GROUPED) {
    throw new Problem('answer-too-large', `Up to ${MOST_GROUPED} different words can be grouped by family.`);
  }
  const stopWords = stopwords === 'skip' ? await tools.stopWordsOf(language) : [];
  const leftOut = new Set([...(stopWords ?? []), ...exclude.map((word) => normaliseWord(word.trim()))]);
  const kinds = names === 'skip' ? await book.kinds() : undefined;
  const keep = (word: string): boolean => !leftOut.has(word) && !kinds?.isName(word);
  const notices = [
    !stopWords && `There is no list of stop words for the language "${language}", so none was skipped.`,
    kinds?.notice,
    group === 'family' && !knowledge && noKnowledgeNotice(language),
  ].filter((notice) => typeof notice === 'string');
  const start = Number(cursor ?? 0);
  const batches = knowledge
    ? rankedFamilies(rankedWords(book, keep, 0, Infinity), (word) => knowledge.lemmaOf(word), start, limit)
    : rankedWords(book, keep, start, limit);
  return { batches, notices };
}

/** A book's words by falling count and then by code point, as the text of their route's answer. It refuses before it begins. */
export async function wordListAnswer(
  book: OpenBook,
  query: WordsQuery,
  tools: ListTools,
): Promise<AsyncIterable<string>> {
  const { batches, notices } = await listWords(book, query, tools);
  const isGrouped = query.group === 'family';
  async function* csv(): AsyncGenerator<string> {
    yield tools.csvHeader(['word', 'count', ...(isGrouped ? ['forms'] : [])]);
    for await (const { words } of batches) {
      const rows = words.map(({ word, count, forms = [word] }) => [
        word,
        count,
        ...(isGrouped ? [forms.join(' ')] : []),
      ]);
      yield tools.csvRows(rows, query.guard);
    }
  }
  async function* json(): AsyncGenerator<string> {
    const all: WordBatch[] = [];
    for await (const batch of batches) all.push(batch);
    const [words, next] = [all.flatMap((batch) => batch.words), all.at(-1)?.next?.toString() ?? null];
    yield JSON.stringify({ words, next, notices, ...provenanceOf(book.version) } satisfies AnswerOf<
      typeof bookRoutes.words
    >);
  }
  return query.format === 'csv' ? csv() : json();
}

/** The same for its chapters. */
export async function chaptersAnswer(
  book: OpenBook,
  { chapters, format }: InputOf<typeof bookRoutes.chapters>['query'],
  tools: ListTools,
): Promise<AsyncIterable<string>> {
  const outline = await chaptersOf(book, chapters);
  const columns = ['number', 'title', 'part', 'position', 'tokens'] as const;
  const rows = outline.chapters.map((chapter) => columns.map((column) => chapter[column]));
  return Readable.from([
    format === 'csv' ? tools.csvHeader(columns) + tools.csvRows(rows, 'on') : JSON.stringify(outline),
  ]);
}
