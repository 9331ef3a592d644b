import { patternTest } from '@wordmill/lexicon';
import { isCommoner, keynessOf } from '../analyses/keyness';
import { parseQuery } from '../search/query';
import { byCodePoint } from '../tables/table';
import { valueOf } from './books';

// The oracle of the index: it answers by walking every token, as release 1.0.0 did.

type Tokens = readonly { word: string; sentence: number }[];

/** The longest alternative at each token. */
export function scanHits(tokens: Tokens, query: string, within = 'text') {
  const phrases = valueOf(parseQuery(query, 'en')).map(({ steps }) => steps.map((step) => patternTest(step)));
  return tokens.flatMap(({ sentence }, at) => {
    const fits = (test, i: number) =>
      at + i < tokens.length &&
      test(tokens[at + i]!.word) &&
      (within === 'text' || tokens[at + i]!.sentence === sentence);
    const length = Math.max(...phrases.map((tests) => (tests.every(fits) ? tests.length : 0)));
    return length > 0 ? [{ at, length, sentence }] : [];
  });
}

/** Hits by the three words to their left, to their right, or by themselves and those. */
export function scanSorted(tokens: Tokens, query: string, sort: string) {
  const words = tokens.map(({ word }) => word);
  const keyOf = ({ at, length }: { at: number; length: number }) =>
    (sort === 'left'
      ? words.slice(Math.max(0, at - 3), at).reverse()
      : words.slice(sort === 'match' ? at : at + length, at + length + 3)
    ).join(' ');
  return scanHits(tokens, query).sort((a, b) => byCodePoint(keyOf(a), keyOf(b)) || a.at - b.at);
}

/** The collocates of a search, by word. */
export function scanCollocates(tokens: Tokens, query: string, span: number) {
  const [LEFT, RIGHT, HIT] = [1, 2, 4];
  const sides = new Uint8Array(tokens.length);
  const mark = (from, to, side) => {
    for (let at = Math.max(0, from); at < Math.min(sides.length, to); at++) sides[at]! |= side;
  };
  for (const { at, length } of scanHits(tokens, query)) {
    mark(at - span, at, LEFT);
    mark(at, at + length, HIT);
    mark(at + length, at + length + span, RIGHT);
  }
  const figures = new Map(tokens.map(({ word }) => [word, { word, count: 0, left: 0, right: 0, overall: 0 }]));
  let near = 0;
  tokens.forEach(({ word }, at) => {
    const [own, side] = [figures.get(word)!, sides[at]!];
    own.overall++;
    if (side === 0 || side & HIT) return;
    near++;
    own.count++;
    if (side & LEFT) own.left++;
    if (side & RIGHT) own.right++;
  });
  return [...figures.values()]
    .flatMap((own) => {
      const [here, elsewhere] = [
        { count: own.count, tokens: near },
        { count: own.overall - own.count, tokens: tokens.length - near },
      ];
      return own.count > 0 && isCommoner(here, elsewhere) ? [{ ...own, ...keynessOf(here, elsewhere) }] : [];
    })
    .sort((a, b) => byCodePoint(a.word, b.word));
}
