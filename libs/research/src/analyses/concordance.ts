import { TOKEN_RULES_VERSION } from '@wordmill/text';
import { checkBudget } from '../budget';
import { type Book, type Corpus, type Place, placesOf, unindexedBytes } from '../corpus/corpus';
import { corpusWords } from '../corpus/corpus-words';
import { type Context, contextsOf } from '../search/context';
import type { Hits } from '../search/hits';
import type { Search } from '../search/search';
import { ranked, type Rows } from '../tables/ranked';
import { columnsFor, type Page, type Paging, pagingOf, rounded, type Table } from '../tables/table';

export type ConcordanceOptions = Readonly<{
  context: number;
  sort: 'position' | 'left' | 'match' | 'right';
  /** Whether a CSV file gets columns for chapter and page. */
  isCited?: boolean;
}>;

export type ConcordanceLine = Context &
  Readonly<Record<'position' | 'sentence' | 'percent' | 'length', number>> &
  Readonly<{ book: string; chapter: number | null; page: string | null }>;

/** `order` is its number among all the hits. */
type Hit = Readonly<{ place: Place; at: number; length: number; head: number; tail: number; order: number }>;
type SortedHit = Readonly<{ hit: Hit; key: readonly number[] }>;

const SORTED_WORDS = 3;
const LINES_A_BATCH = 5000;

function hitOf(place: Place, hits: Hits, i: number, order: number): Hit {
  return { place, at: hits.at[i]!, length: hits.lengths[i]!, head: hits.heads[i]!, tail: hits.tails[i]!, order };
}

/** The lines of some hits of one segment, which are in order. */
async function linesIn(place: Place, hits: readonly Hit[], width: number): Promise<ConcordanceLine[]> {
  const { segment, book, tokensBefore, sentencesBefore } = place;
  const { from, sentencesInMargin } = segment.layout;
  const written: { start: number; end: number; head: number; tail: number; sentence: number }[] = [];
  const longest = hits.reduce((most, { length }) => Math.max(most, length), 0);
  await segment.visit(
    hits.map(({ at }) => at),
    0,
    longest,
    (window, i) => {
      const { at, length, head, tail } = hits[i]!;
      const sentence = sentencesBefore + window.sentence(at) - sentencesInMargin;
      written.push({ start: window.start(at), end: window.end(at + length - 1), head, tail, sentence });
    },
  );
  const [contexts, cite] = await Promise.all([contextsOf(book.text, written, width), book.citations()]);
  return contexts.map(({ left, match, right }, i) => {
    const { at, length } = hits[i]!;
    const { start, sentence } = written[i]!;
    const before = tokensBefore + at - from;
    const position = book.positionInBook(before + 1);
    const percent = rounded((100 * before) / book.stats.tokens, 2);
    const { chapter, page } = cite?.(start) ?? { chapter: null, page: null };
    return { left, match, right, book: book.name, position, sentence, percent, length, chapter, page };
  });
}

async function* linesOf(hits: readonly Hit[], width: number): AsyncGenerator<ConcordanceLine[]> {
  for (let first = 0; first < hits.length; first += LINES_A_BATCH) {
    const batch = hits.slice(first, first + LINES_A_BATCH);
    const byPlace = new Map<Place, Hit[]>();
    for (const hit of batch.toSorted((a, b) => a.order - b.order)) {
      if (!byPlace.get(hit.place)?.push(hit)) byPlace.set(hit.place, [hit]);
    }
    const lines = new Map<Hit, ConcordanceLine>();
    const waiting = byPlace.entries();
    const takeTurns = async (): Promise<void> => {
      for (const [place, own] of waiting)
        (await linesIn(place, own, width)).forEach((line, i) => lines.set(own[i]!, line));
    };
    await Promise.all(Array.from({ length: 8 }, takeTurns));
    yield batch.map((hit) => lines.get(hit)!);
  }
}

/** Gives the lines of a page and then the count of the hits, of which it stops looking for more at `enough`. */
async function* walk(
  corpus: Corpus,
  search: Search,
  width: number,
  page: Page,
  enough = Infinity,
): AsyncGenerator<ConcordanceLine[], number> {
  let total = 0;
  let wanted: Hit[] = [];
  for await (const places of placesOf(corpus)) {
    const found = await Promise.all(places.map(search));
    const before = found.map(({ count }) => (total += count) - count);
    const shown = found.map(({ count }, i) => ({
      from: Math.max(0, page.offset - before[i]!),
      to: Math.min(count, page.offset + page.limit - before[i]!),
    }));
    const all = await Promise.all(
      found.map(async (some, i) => (shown[i]!.from < shown[i]!.to ? some.hits() : undefined)),
    );
    for (const [i, hits] of all.entries()) {
      if (!hits) continue;
      const firstOwn = hits.before(places[i]!.segment.layout.from);
      for (let n = shown[i]!.from; n < shown[i]!.to; n++) {
        if (wanted.push(hitOf(places[i]!, hits, firstOwn + n, before[i]! + n)) < LINES_A_BATCH) continue;
        yield* linesOf(wanted, width);
        wanted = [];
      }
    }
    if (total >= enough) break;
  }
  yield* linesOf(wanted, width);
  return total;
}

/** A book's hits, if its vocabulary tells. One that was counted by other token rules may not agree with its index. */
async function countIn(book: Book, search: Search): Promise<number | undefined> {
  const words = book.source.tokenRules === TOKEN_RULES_VERSION ? search.wordsIn?.(book) : undefined;
  return words && (await book.countsOf(words)).reduce((sum, count) => sum + count, 0);
}

/** Where books have no index yet, their vocabularies give the total, and only the text up to the page's end is read. */
async function* inTextOrder(
  corpus: Corpus,
  search: Search,
  width: number,
  page: Page,
): AsyncGenerator<ConcordanceLine[], Paging> {
  const unindexed = corpus.reduce((sum, book) => sum + unindexedBytes(book), 0);
  const counts = unindexed > 0 ? await Promise.all(corpus.map((book) => countIn(book, search))) : [undefined];
  if (counts.includes(undefined)) {
    checkBudget({ bytesToIndex: unindexed });
    return pagingOf(yield* walk(corpus, search, width, page), page);
  }
  let [total, bytesToIndex] = [0, 0];
  const shown = corpus.flatMap((book, i) => {
    const count = counts[i]!;
    const [from, to] = [Math.max(0, page.offset - total), Math.min(count, page.offset + page.limit - total)];
    total += count;
    if (from >= to) return [];
    bytesToIndex += (unindexedBytes(book) * to) / count;
    return { book, from, to };
  });
  checkBudget({ bytesToIndex });
  for (const { book, from, to } of shown) yield* walk([book], search, width, { offset: from, limit: to - from }, to);
  return pagingOf(total, page);
}

function byKey(one: SortedHit, other: SortedHit): number {
  for (let i = 0; i < one.key.length && i < other.key.length; i++) {
    if (one.key[i] !== other.key[i]) return one.key[i]! - other.key[i]!;
  }
  return one.key.length - other.key.length || one.hit.order - other.hit.order;
}

function keyedHits(corpus: Corpus, search: Search, sort: ConcordanceOptions['sort']): Rows<SortedHit> {
  return async (offer) => {
    const { numbers } = await corpusWords(corpus);
    for await (const places of placesOf(corpus)) {
      const offered = places.map(async (place) => {
        const { segment, corpusTokensBefore } = place;
        const { from, to, tokens } = segment.layout;
        const [hits, ranks] = [await (await search(place)).hits(), numbers.get(segment.key)!];
        const first = hits.before(from);
        const own = hits.at.subarray(first, hits.before(to));
        const [before, after] = sort === 'left' ? [SORTED_WORDS, 1] : [0, hits.longest + SORTED_WORDS];
        await segment.visit(own, before, after, (window, i) => {
          // Hits that share a token differ in their heads.
          const head = hits.heads[first + i]!;
          const hit = hitOf(place, hits, first + i, corpusTokensBefore + own[i]! - from + head / (head + 1));
          const key: number[] = [];
          if (sort === 'left') {
            for (let at = hit.at - 1; at >= 0 && key.length < SORTED_WORDS; at--) key.push(ranks[window.word(at)]!);
          } else {
            const end = Math.min(tokens, hit.at + hit.length + SORTED_WORDS);
            for (let at = sort === 'match' ? hit.at : hit.at + hit.length; at < end; at++)
              key.push(ranks[window.word(at)]!);
          }
          offer({ hit, key });
        });
      });
      await Promise.all(offered);
    }
  };
}

async function* inSortedOrder(
  corpus: Corpus,
  search: Search,
  { context, sort }: ConcordanceOptions,
  page: Page,
): AsyncGenerator<ConcordanceLine[], Paging> {
  const batches = ranked(keyedHits(corpus, search, sort), byKey, page);
  for (let step = await batches.next(); ; step = await batches.next()) {
    if (step.done) return step.value;
    yield* linesOf(
      step.value.map((row) => row.hit),
      context,
    );
  }
}

/** Every hit of a search with the text around it, in the book's order or sorted by the words beside it. */
export function concordance(
  corpus: Corpus,
  search: Search,
  options: ConcordanceOptions,
  page: Page,
): Table<ConcordanceLine, Paging> {
  const cited = options.isCited ? (['chapter', 'page'] as const) : [];
  return {
    name: 'lines',
    ...columnsFor<ConcordanceLine>('left', 'match', 'right', 'book', 'position', 'sentence', 'percent', ...cited),
    batches:
      options.sort === 'position'
        ? inTextOrder(corpus, search, options.context, page)
        : inSortedOrder(corpus, search, options, page),
  };
}
