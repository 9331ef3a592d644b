import type { Span } from '@wordmill/text';
import { type Book, type Corpus, type Place, placesOf } from '../corpus/corpus';
import type { Section } from '../corpus/section';
import { type Context, contextsOf } from '../search/context';
import type { Search } from '../search/search';
import { byCodePoint } from '../tables/code-points';
import { ranked } from '../tables/ranked';
import { columnsFor, type Page, type Paging, pagingOf, rounded, type Table } from '../tables/table';

export type ConcordanceOptions = Readonly<{ context: number; sort: 'position' | 'left' | 'match' | 'right' }>;

export type ConcordanceLine = Context & Readonly<{ book: string; position: number; sentence: number; percent: number }>;

type Hit = Span & Readonly<{ book: Book; position: number; sentence: number }>;
type SortedHit = Readonly<{ hit: Hit; key: string; order: number }>;

const SORTED_WORDS = 3;
const LINES_A_BATCH = 5000;

/** Makes hits of one section. They must be asked for in order, since it counts sentences as it goes. */
function hitMaker({ section, book, tokensBefore, sentencesBefore }: Place): (at: number, length: number) => Hit {
  let [counted, sentence] = [section.from, sentencesBefore];
  return (at, length) => {
    while (counted <= at) sentence += section.opens[counted++]!;
    const [start, end] = [section.base + section.starts[at]!, section.base + section.ends[at + length - 1]!];
    return { book, start, end, position: tokensBefore + at - section.from + 1, sentence };
  };
}

async function* linesOf(hits: readonly Hit[], width: number): AsyncGenerator<ConcordanceLine[]> {
  for (let first = 0; first < hits.length; first += LINES_A_BATCH) {
    const batch = hits.slice(first, first + LINES_A_BATCH);
    const lines = new Map<Hit, ConcordanceLine>();
    for (const book of new Set(batch.map((hit) => hit.book))) {
      const own = batch.filter((hit) => hit.book === book);
      (await contextsOf(book.text, own, width)).forEach((context, i) => {
        const { position, sentence } = own[i]!;
        const percent = rounded((100 * (position - 1)) / book.stats.tokens, 2);
        lines.set(own[i]!, { ...context, book: book.name, position, sentence, percent });
      });
    }
    yield batch.map((hit) => lines.get(hit)!);
  }
}

async function* inTextOrder(
  corpus: Corpus,
  search: Search,
  width: number,
  page: Page,
): AsyncGenerator<ConcordanceLine[], Paging> {
  let total = 0;
  for await (const place of placesOf(corpus)) {
    const hitAt = hitMaker(place);
    const hits: Hit[] = [];
    search(place, (at, length) => {
      if (total >= page.offset && total < page.offset + page.limit) hits.push(hitAt(at, length));
      total++;
    });
    yield* linesOf(hits, width);
  }
  return pagingOf(total, page);
}

function sortKey({ words, ids }: Section, at: number, length: number, sort: ConcordanceOptions['sort']): string {
  const [from, to] =
    sort === 'left'
      ? [Math.max(0, at - SORTED_WORDS), at]
      : [sort === 'match' ? at : at + length, Math.min(ids.length, at + length + SORTED_WORDS)];
  const key: string[] = [];
  for (let token = from; token < to; token++) key.push(words[ids[token]!]!);
  return (sort === 'left' ? key.reverse() : key).join(' ');
}

async function* inSortedOrder(
  corpus: Corpus,
  search: Search,
  { context, sort }: ConcordanceOptions,
  page: Page,
): AsyncGenerator<ConcordanceLine[], Paging> {
  const everyHit = async (offer: (row: SortedHit) => void): Promise<void> => {
    let order = 0;
    for await (const place of placesOf(corpus)) {
      const hitAt = hitMaker(place);
      search(place, (at, length) => {
        offer({ hit: hitAt(at, length), key: sortKey(place.section, at, length, sort), order: order++ });
      });
    }
  };
  const batches = ranked(everyHit, (a, b) => byCodePoint(a.key, b.key) || a.order - b.order, page);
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
  return {
    name: 'lines',
    ...columnsFor<ConcordanceLine>('left', 'match', 'right', 'book', 'position', 'sentence', 'percent'),
    batches:
      options.sort === 'position'
        ? inTextOrder(corpus, search, options.context, page)
        : inSortedOrder(corpus, search, options, page),
  };
}
