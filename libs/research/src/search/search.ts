import { ok, type Result } from '@wordmill/kernel';
import type { Span } from '@wordmill/text';
import type { Book, Corpus, Place } from '../corpus/corpus';
import type { Entry, Segment } from '../index/segment';
import { findLetters } from './characters';
import { readAround } from './context';
import { Hits } from './hits';
import { parseQuery, type Phrase, type QueryRefusal } from './query';
import { capitalsTest, type Matching, type Step, stepFor } from './spelling';

/** Whether the words of a phrase must stand in one sentence. */
export type Within = 'sentence' | 'text';

export type SearchOptions = Matching & Readonly<{ within: Within }>;

/** How many hits begin among a segment's own tokens, and the hits themselves, those in its margins included. */
export type Found = Readonly<{ count: number; hits(): Promise<Hits> }>;

/** Finds hits in a segment. `wordsIn` gives the words whose every token is a hit in a book, if it is as simple as that. */
export type Search = ((place: Place) => Promise<Found>) & { wordsIn?(book: Book): readonly string[] | undefined };

/** Judges a hit by the text of each of its tokens and of the gaps between them, in turn. */
type WrittenTest = (pieces: readonly string[]) => boolean;

const NO_HITS = new Hits(0);
const HITS_A_READ = 20_000;

function foundOf(hits: Hits, { layout }: Segment): Found {
  return { count: hits.before(layout.to) - hits.before(layout.from), hits: () => Promise.resolve(hits) };
}

async function entriesOf(segment: Segment, { ranges, test }: Step): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const range of ranges) {
    await segment.forEachWord(range, (word, length, id, count, start, end) => {
      if (!test || test(word.toString('utf8', 0, length))) entries.push({ id, count, start, end });
    });
  }
  return entries;
}

/** Keeps the starts that have one of the tokens `offset` further on. */
function followedBy(starts: Uint32Array, tokens: Uint32Array, offset: number): Uint32Array {
  let kept = 0;
  for (let i = 0, j = 0; i < starts.length; i++) {
    const wanted = starts[i]! + offset;
    while (j < tokens.length && tokens[j]! < wanted) j++;
    if (j < tokens.length && tokens[j] === wanted) starts[kept++] = starts[i]!;
  }
  return starts.subarray(0, kept);
}

/** Where a phrase begins. A step that is `undefined` takes any word. The rarest word is read first. */
async function findSteps(segment: Segment, steps: readonly (Step | undefined)[]): Promise<Hits> {
  const lists: { offset: number; entries: Entry[]; count: number }[] = [];
  for (const [offset, step] of steps.entries()) {
    const entries = step && (await entriesOf(segment, step));
    if (entries?.length === 0) return NO_HITS;
    if (entries) lists.push({ offset, entries, count: entries.reduce((sum, { count }) => sum + count, 0) });
  }
  const [rarest, ...others] = lists.sort((a, b) => a.count - b.count);
  const places = Math.max(0, segment.layout.tokens - steps.length + 1);
  let starts = rarest ? await segment.tokensOf(rarest.entries) : new Uint32Array(places).map((_, at) => at);
  let kept = 0;
  for (let i = 0; i < starts.length; i++) {
    const start = starts[i]! - (rarest?.offset ?? 0);
    if (start >= 0 && start < places) starts[kept++] = start;
  }
  starts = starts.subarray(0, kept);
  for (const { offset, entries } of others) {
    if (starts.length > 0) starts = followedBy(starts, await segment.tokensOf(entries), offset);
  }
  return Hits.of(starts, steps.length);
}

async function inOneSentence(segment: Segment, hits: Hits): Promise<Hits> {
  if (hits.longest < 2) return hits;
  const kept = new Hits(hits.count);
  await segment.visit(hits.tokens, 0, hits.longest, (window, i) => {
    if (window.sentence(hits.at[i]!) === window.sentence(hits.at[i]! + hits.lengths[i]! - 1)) kept.addFrom(hits, i);
  });
  return kept;
}

/** The index knows neither capitals nor punctuation, so the text is read at each hit. */
async function writtenSo({ segment, book }: Place, hits: Hits, test: WrittenTest): Promise<Hits> {
  const [kept, longest] = [new Hits(hits.count), hits.longest];
  for (let first = 0; first < hits.count; first += HITS_A_READ) {
    const spans: (Span & { edges: number[] })[] = [];
    await segment.visit(hits.tokens.subarray(first, first + HITS_A_READ), 0, longest, (window, i) => {
      const edges: number[] = [];
      for (let at = hits.at[first + i]!, end = at + hits.lengths[first + i]!; at < end; at++) {
        edges.push(window.start(at), window.end(at));
      }
      spans.push({ start: edges[0]!, end: edges.at(-1)!, edges });
    });
    const passed = await readAround(book.text, spans, 0, ({ edges }, bytes, offset) =>
      test(edges.slice(1).map((end, i) => bytes.toString('utf8', edges[i]! - offset, end - offset))),
    );
    passed.forEach((passes, i) => passes && kept.addFrom(hits, first + i));
  }
  return kept;
}

function writtenTestOf({ typed, letters, isUnbroken }: Phrase, options: SearchOptions): WrittenTest | undefined {
  if (letters !== undefined) {
    // White space is a line's end: Chinese is wrapped anywhere.
    return isUnbroken ? (pieces) => pieces.every((piece, i) => i % 2 === 0 || piece.trim() === '') : undefined;
  }
  if (options.case === 'ignore') return undefined;
  const tests = typed.map((word) => capitalsTest(word, options));
  return (pieces) => tests.every((test, i) => test(pieces[2 * i]!));
}

function searchOf(phrase: Phrase, language: string | undefined, options: SearchOptions): Search {
  const { letters } = phrase;
  const steps = phrase.steps.map((step) => (/^\*+$/.test(step) ? undefined : stepFor(step, language, options)));
  const test = writtenTestOf(phrase, options);
  const [only] = steps;
  if (only && steps.length === 1 && letters === undefined && !test) {
    // The dictionary has the count, so postings are read only where the hits are wanted.
    const search: Search = async ({ segment }) => {
      const entries = await entriesOf(segment, only);
      const count = entries.reduce((sum, entry) => sum + entry.count, 0);
      return { count, hits: async () => Hits.of(await segment.tokensOf(entries), 1) };
    };
    return Object.assign(search, { wordsIn: () => only.words });
  }
  return async (place) => {
    const { segment } = place;
    let hits = await (letters === undefined ? findSteps(segment, steps) : findLetters(segment, letters));
    if (options.within === 'sentence') hits = await inOneSentence(segment, hits);
    return foundOf(test ? await writtenSo(place, hits, test) : hits, segment);
  };
}

function anyOf(searches: readonly Search[]): Search {
  return async (place) => {
    let hits = NO_HITS;
    for (const search of searches) hits = hits.or(await (await search(place)).hits());
    return foundOf(hits, place.segment);
  };
}

/**
 * Prepares a query for each language of a corpus. Hits may overlap; where several alternatives begin at one place,
 * the longest is the hit.
 */
export function searchFor(query: string, corpus: Corpus, options: SearchOptions): Result<Search, QueryRefusal> {
  const searches = new Map<string | undefined, Search>();
  for (const language of new Set(corpus.map((book) => book.language))) {
    const phrases = parseQuery(query, language);
    if (!phrases.ok) return phrases;
    const alternatives = phrases.value.map((phrase) => searchOf(phrase, language, options));
    searches.set(language, alternatives.length === 1 ? alternatives[0]! : anyOf(alternatives));
  }
  const search: Search = (place) => searches.get(place.book.language)!(place);
  return ok(Object.assign(search, { wordsIn: (book: Book) => searches.get(book.language)!.wordsIn?.(book) }));
}
