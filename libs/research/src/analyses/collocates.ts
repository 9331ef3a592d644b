import { wordAt } from '@wordmill/text';
import { type Corpus, placesOf, tokensIn } from '../corpus/corpus';
import { corpusWords } from '../corpus/corpus-words';
import type { Segment } from '../index/segment';
import type { Hits } from '../search/hits';
import type { Search } from '../search/search';
import type { WordFilter } from '../stop-words/word-filter';
import { ranked, type Rows } from '../tables/ranked';
import { byCodePoint, columnsFor, type Page, type Paging, type Table } from '../tables/table';
import { byKeyness, isCommoner, type Keyness, keynessOf } from './keyness';

export type CollocateOptions = Readonly<{ span: number; minCount: number; group?: 'word' | 'family' }>;

export type Collocate = Keyness & Readonly<Record<'count' | 'left' | 'right' | 'overall', number> & { word: string }>;

/** For each word of a corpus: its tokens near a hit, before one and after one. And how many tokens are near in all. */
type Company = {
  readonly counts: Uint32Array;
  readonly lefts: Uint32Array;
  readonly rights: Uint32Array;
  near: number;
};

/** Tallies a segment's own tokens that are near hits and in none. One that is near two hits counts once. */
function addCompany(segment: Segment, hits: Hits, span: number, ranks: Uint32Array, company: Company): Promise<void> {
  const { from, to } = segment.layout;
  const { counts, lefts, rights } = company;
  // Tokens before `next` are dealt with, and `lastEnd` is where the hits so far end.
  let next = from;
  let lastEnd = -span;
  return segment.visit(hits.tokens, span, hits.longest + span, (window, i) => {
    const start = hits.at[i]!;
    const following = i + 1 < hits.count ? hits.at[i + 1]! : to + span;
    const add = (first: number, last: number, nextHit: number): void => {
      for (let at = Math.max(next, first, lastEnd); at < last && at < to; next = ++at) {
        const word = ranks[window.word(at)]!;
        company.near++;
        counts[word]!++;
        if (at >= nextHit - span) lefts[word]!++;
        if (at < lastEnd + span) rights[word]!++;
      }
    };
    add(start - span, start, start);
    const end = start + hits.lengths[i]!;
    lastEnd = Math.max(lastEnd, end);
    add(end, Math.min(following, lastEnd + span), following);
  });
}

/** The words that are commoner near the hits of a search than in the rest of the corpus, by falling log-likelihood. */
export function collocates(
  corpus: Corpus,
  search: Search,
  keep: WordFilter,
  { span, minCount, group }: CollocateOptions,
  page: Page,
): Table<Collocate, Paging> {
  const rows: Rows<Collocate> = async (offer) => {
    const { words, numbers } = await corpusWords(corpus, group === 'family');
    const column = (): Uint32Array => new Uint32Array(words.size);
    const company: Company = { counts: column(), lefts: column(), rights: column(), near: 0 };
    for await (const places of placesOf(corpus)) {
      const added = places.map(async (place) =>
        addCompany(place.segment, await (await search(place)).hits(), span, numbers.get(place.segment.key)!, company),
      );
      await Promise.all(added);
    }
    const { counts, lefts, rights, near } = company;
    const rest = tokensIn(corpus) - near;
    for (let id = 0; id < words.size; id++) {
      if (counts[id]! < minCount) continue;
      const [count, overall] = [counts[id]!, words.counts[id]!];
      const [here, elsewhere] = [
        { count, tokens: near },
        { count: overall - count, tokens: rest },
      ];
      if (!isCommoner(here, elsewhere)) continue;
      const word = wordAt(words, id);
      if (keep(word))
        offer({ word, count, left: lefts[id]!, right: rights[id]!, overall, ...keynessOf(here, elsewhere) });
    }
  };
  return {
    name: 'collocates',
    ...columnsFor<Collocate>('word', 'count', 'left', 'right', 'overall', 'logLikelihood', 'logRatio', 'p'),
    batches: ranked(rows, (a, b) => byKeyness(a, b) || byCodePoint(a.word, b.word), page),
  };
}
