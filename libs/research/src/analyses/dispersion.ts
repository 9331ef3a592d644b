import { type Corpus, placesOf, tokensIn } from '../corpus/corpus';
import type { Search } from '../search/search';
import { perMillion, rounded, type Table } from '../tables/table';

export type Term = Readonly<{ q: string; search: Search }>;

/** Tokens `from` to `to` of the corpus, counted from 1; the book it begins in; and the hits of each term in it. */
export type Part = Readonly<{ book: string; from: number; to: number; counts: number[] }>;

export type TermSpread = Readonly<{
  q: string;
  total: number;
  perMillion: number;
  range: number;
  deviation: number | null;
}>;

type Summary = Readonly<{ terms: TermSpread[] }>;

function partsOf(corpus: Corpus, parts: number | 'books', terms: number): Part[] {
  let tokens = 0;
  const books = corpus.map(({ name, stats }) => ({ book: name, from: tokens + 1, to: (tokens += stats.tokens) }));
  const count = Math.min(parts === 'books' ? 0 : parts, tokens);
  const equal = Array.from({ length: count }, (_, i) => {
    const from = Math.floor((i * tokens) / count) + 1;
    return { book: books.find(({ to }) => to >= from)!.book, from, to: Math.floor(((i + 1) * tokens) / count) };
  });
  return (parts === 'books' ? books : equal).map((part) => ({ ...part, counts: new Array<number>(terms).fill(0) }));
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

async function* count(corpus: Corpus, terms: readonly Term[], parts: Part[]): AsyncGenerator<Part[], Summary> {
  const current = terms.map(() => 0);
  for await (const place of placesOf(corpus)) {
    terms.forEach(({ search }, term) => {
      search(place, (at) => {
        const position = place.corpusTokensBefore + at - place.section.from + 1;
        while (parts[current[term]!]!.to < position) current[term]!++;
        parts[current[term]!]!.counts[term]!++;
      });
    });
  }
  yield parts;
  return { terms: terms.map(({ q }, term) => spreadOf(q, term, parts, tokensIn(corpus))) };
}

/** Where terms occur: their hits in each of so many equal parts of the corpus, or in each book. */
export function dispersion(corpus: Corpus, terms: readonly Term[], parts: number | 'books'): Table<Part, Summary> {
  return {
    name: 'parts',
    columns: ['book', 'from', 'to', ...terms.map(({ q }) => q)],
    cells: ({ book, from, to, counts }) => [book, from, to, ...counts],
    batches: count(corpus, terms, partsOf(corpus, parts, terms.length)),
  };
}
