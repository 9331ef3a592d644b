import { ENGLISH_TILES } from '@wordmill/scrabble';
import { compileLexicon } from '@wordmill/scrabble-bots';
import { LexiconCache } from './lexicon-cache';

const lexicon = compileLexicon([{ words: ['cat'] }], ENGLISH_TILES);

describe("a thread's word graphs", () => {
  it('make room by forgetting those used longest ago', () => {
    const cache = new LexiconCache(100);
    for (const key of ['a', 'b', 'c']) cache.set(key, lexicon, 30);
    cache.get('a');
    cache.set('d', lexicon, 60);
    expect(['a', 'b', 'c', 'd'].filter((key) => cache.get(key))).toEqual(['a', 'd']);
  });

  it('keep a graph that is larger than the bound, alone', () => {
    const cache = new LexiconCache(100);
    cache.set('small', lexicon, 1);
    cache.set('huge', lexicon, 500);
    expect(['small', 'huge'].filter((key) => cache.get(key))).toEqual(['huge']);
  });
});
