import { type Corpus, type Place, placesOf, tokensIn } from '../corpus/corpus';
import type { Search } from '../search/search';
import { perMillion, rounded, type Table } from '../tables/table';

export type Term = Readonly<{ q: string; search: Search }>;

export type Parts = number | 'books' | 'chapters';

/** Tokens `from` to `to` of the corpus, counted from 1; the book and `position` it begins at; and the hits of each term. */
export type Part = Readonly<{
  book: string;
  from: number;
  to: number;
  position: number;
  chapter?: number | null;
  title?: string;
  counts: number[];
}>;

export type TermSpread = Readonly<{
  q: string;
  total: number;
  perMillion: number;
  range: number;
  deviation: number | null;
}>;

type Summary = Readonly<{ terms: TermSpread[] }>;

async function partsOf(corpus: Corpus, parts: Parts): Promise<Omit<Part, 'counts'>[]> {
  let tokens = 0;
  const books = corpus.map((book) => ({
    book: book.name,
    from: tokens + 1,
    to: (tokens += book.stats.tokens),
    position: book.positionInBook(1),
  }));
  if (parts === 'books') return books;
  if (parts === 'chapters') {
    const chapters: Omit<Part, 'counts'>[] = [];
    for (const [i, { book, from: first }] of books.entries()) {
      for (const { number, title, position, tokens: length } of await corpus[i]!.chapters()) {
        const from = first + position - 1;
        chapters.push({
          book,
          from,
          to: from + length - 1,
          position: corpus[i]!.positionInBook(position),
          chapter: number,
          title,
        });
      }
    }
    return chapters;
  }
  const count = Math.min(parts, tokens);
  let current = 0;
  return Array.from({ length: count }, (_, i) => {
    const from = Math.floor((i * tokens) / count) + 1;
    while (books[current]!.to < from) current++;
    const { book, from: first } = books[current]!;
    return {
      book,
      from,
      to: Math.floor(((i + 1) * tokens) / count),
      position: corpus[current]!.positionInBook(from - first + 1),
    };
  });
}

/** `deviation` is Gries's DP (2008): half the sum of the gaps between each part's share of the hits and of the text. */
function spreadOf(q: string, term: number, parts: readonly Part[], tokens: number): TermSpread {
  const total = parts.reduce((sum, { counts }) => sum + counts[term]!, 0);
  const gaps = parts.map(({ from, to, counts }) => Math.abs(counts[term]! / total - (to - from + 1) / tokens));
  return {
    q,
    total,
    perMillion: perMillion(total, tokens),
    range: parts.filter(({ counts }) => counts[term]! > 0).length,
    deviation: total === 0 ? null : rounded(gaps.reduce((sum, gap) => sum + gap, 0) / 2, 4),
  };
}

/** The place of the part that has a token of the corpus. */
function partAt(parts: readonly Part[], token: number): number {
  let [low, high] = [0, parts.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (parts[middle]!.to < token) low = middle + 1;
    else high = middle;
  }
  return low;
}

async function addHits(place: Place, { search }: Term, term: number, parts: readonly Part[]): Promise<void> {
  const found = await search(place);
  if (found.count === 0) return;
  const { from, to } = place.segment.layout;
  // Added to a token's number in the segment, it gives its number in the corpus.
  const shift = place.corpusTokensBefore + 1 - from;
  const [first, last] = [partAt(parts, from + shift), partAt(parts, to - 1 + shift)];
  if (first === last) {
    parts[first]!.counts[term]! += found.count;
    return;
  }
  const hits = await found.hits();
  for (const part of parts.slice(first, last + 1)) {
    part.counts[term]! +=
      hits.before(Math.min(to, part.to + 1 - shift)) - hits.before(Math.max(from, part.from - shift));
  }
}

/** The hits of each term in each part of a corpus. */
export async function hitsByPart(corpus: Corpus, terms: readonly Term[], kind: Parts): Promise<Part[]> {
  const parts = (await partsOf(corpus, kind)).map((part) => ({ ...part, counts: terms.map(() => 0) }));
  for await (const places of placesOf(corpus)) {
    for (const [i, term] of terms.entries()) await Promise.all(places.map((place) => addHits(place, term, i, parts)));
  }
  return parts;
}

async function* count(corpus: Corpus, terms: readonly Term[], kind: Parts): AsyncGenerator<Part[], Summary> {
  const parts = await hitsByPart(corpus, terms, kind);
  yield parts;
  return { terms: terms.map(({ q }, term) => spreadOf(q, term, parts, tokensIn(corpus))) };
}

/** Where terms occur: their hits in each of so many equal parts of the corpus, or in each book or chapter. */
export function dispersion(corpus: Corpus, terms: readonly Term[], parts: Parts): Table<Part, Summary> {
  const named = parts === 'chapters' ? (['chapter', 'title'] as const) : [];
  return {
    name: 'parts',
    columns: ['book', ...named, 'from', 'to', ...terms.map(({ q }) => q)],
    cells: (part) => [part.book, ...named.map((field) => part[field]), part.from, part.to, ...part.counts],
    batches: count(corpus, terms, parts),
  };
}
