import { type Corpus, type Place, placesOf, tokensIn } from '../corpus/corpus';
import type { Search } from '../search/search';
import type { WordFilter } from '../stop-words/word-filter';
import { byCodePoint } from '../tables/code-points';
import { ranked, type Rows } from '../tables/ranked';
import { columnsFor, type Page, type Paging, type Table } from '../tables/table';
import { forEachCount, type Tally, tallyWords } from '../tables/tally';
import { byKeyness, isCommoner, type Keyness, keynessOf } from './keyness';

export type CollocateOptions = Readonly<{ span: number; minCount: number }>;

type Figures = { count: number; left: number; right: number; overall: number };

export type Collocate = Keyness & Readonly<Figures & { word: string }>;

const [LEFT, RIGHT, HIT] = [1, 2, 4];

/** For each token, whether it stands just before a hit, just after one, or in one. */
function sidesOf(place: Place, search: Search, span: number): Uint8Array {
  const sides = new Uint8Array(place.section.ids.length);
  const mark = (from: number, to: number, side: number): void => {
    for (let at = Math.max(0, from); at < Math.min(sides.length, to); at++) sides[at]! |= side;
  };
  const markAround = (at: number, length: number): void => {
    mark(at - span, at, LEFT);
    mark(at, at + length, HIT);
    mark(at + length, at + length + span, RIGHT);
  };
  search(place, markAround, 0, sides.length);
  return sides;
}

/** Tallies the tokens near hits, and says how many they are. One that is near two hits counts once. */
async function tallyNear(
  corpus: Corpus,
  search: Search,
  span: number,
  figuresOf: (word: string) => Figures | undefined,
): Promise<number> {
  let near = 0;
  for await (const place of placesOf(corpus)) {
    const { words, ids, from, to } = place.section;
    const sides = sidesOf(place, search, span);
    for (let at = from; at < to; at++) {
      const side = sides[at]!;
      if (side === 0 || side & HIT) continue;
      near++;
      const figures = figuresOf(words[ids[at]!]!);
      if (!figures) continue;
      figures.count++;
      if (side & LEFT) figures.left++;
      if (side & RIGHT) figures.right++;
    }
  }
  return near;
}

/** The words that are commoner near the hits of a search than in the rest of the corpus, by falling log-likelihood. */
export function collocates(
  corpus: Corpus,
  search: Search,
  keep: WordFilter,
  { span, minCount }: CollocateOptions,
  page: Page,
): Table<Collocate, Paging> {
  const tokens = tokensIn(corpus);
  let near = 0;
  const fill = async (tally: Tally<Figures>): Promise<void> => {
    near = await tallyNear(corpus, search, span, (word) => (keep(word) ? tally.of(word) : undefined));
    await forEachCount(corpus, tally, (word, count) => {
      const figures = tally.figures.get(word);
      if (figures) figures.overall += count;
    });
  };
  const rows: Rows<Collocate> = (offer) =>
    tallyWords(
      () => ({ count: 0, left: 0, right: 0, overall: 0 }),
      fill,
      (word, figures) => {
        const here = { count: figures.count, tokens: near };
        const elsewhere = { count: figures.overall - figures.count, tokens: tokens - near };
        if (here.count >= minCount && isCommoner(here, elsewhere))
          offer({ word, ...figures, ...keynessOf(here, elsewhere) });
      },
    );
  return {
    name: 'collocates',
    ...columnsFor<Collocate>('word', 'count', 'left', 'right', 'overall', 'logLikelihood', 'logRatio', 'p'),
    batches: ranked(rows, (a, b) => byKeyness(a, b) || byCodePoint(a.word, b.word), page),
  };
}
