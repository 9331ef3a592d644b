import { ENGLISH_TILES, STANDARD_RULES } from '@wordmill/scrabble';
import { lexiconOf, valueIn } from '../testing/positions';
import { compileLexicon, withHouseLists } from './lexicon';
import { readLexicon, writeLexicon } from './lexicon-file';
import { END, type WordGraph } from './word-graph';
import fc from 'fast-check';

function wordsIn(graph: WordGraph, node = graph.root, start = ''): string[] {
  const words = graph.cells[node]! & END ? [start] : [];
  for (let edge = node + 1; edge <= node + graph.labels[node]!; edge++) {
    words.push(...wordsIn(graph, graph.cells[edge], start + String.fromCharCode(97 + graph.labels[edge]!)));
  }
  return words;
}

const wordLists = fc.array(fc.string({ unit: fc.constantFrom(...Array.from("abcz'é")), maxLength: 6 }), {
  maxLength: 60,
  size: 'max',
});

describe('compiling books', () => {
  it('holds exactly the words of any book that the tiles can spell, from two letters up', () => {
    const property = fc.property(wordLists, wordLists, (first, second) => {
      const { all, size } = compileLexicon([{ words: first }, { words: second }], ENGLISH_TILES);
      expect(size).toBe(wordsIn(all).length);
      expect(wordsIn(all)).toEqual(
        [...new Set([...first, ...second])].filter((word) => /^[a-z]{2,}$/.test(word)).sort(),
      );
    });
    fc.assert(property, { seed: 2 });
  });

  it('keeps a shared ending once', () => {
    const size = (words: string) => lexiconOf(words).all.cells.length;
    expect(size('baking making raking') - size('baking')).toBe(2);
  });

  it('calls a short word common if its book repeats it or a child knows it', () => {
    const book = { words: ['ahab', 'cat', 'zax', 'harpooneer'], counts: [500, 1, 1, 80] };
    expect(wordsIn(compileLexicon([book], ENGLISH_TILES).common)).toEqual(['ahab', 'cat']);
  });
});

describe('house lists', () => {
  it('add and ban single words, and leave the shared lexicon and words with the same ending alone', () => {
    const shared = lexiconOf('bat bats cat cats');
    const house = withHouseLists(shared, { allow: ['batty', 'zzz'], ban: ['cats', 'zzz'] }, STANDARD_RULES);
    expect(wordsIn(house.all)).toEqual(['bat', 'bats', 'batty', 'cat']);
    expect(wordsIn(shared.all)).toEqual(['bat', 'bats', 'cat', 'cats']);
  });
});

describe('the word graph file', () => {
  const file = writeLexicon(lexiconOf('at cat cats zax'));

  it('reads back what was written', () => {
    const property = fc.property(wordLists, (words) => {
      const lexicon = compileLexicon([{ words }], ENGLISH_TILES);
      expect(valueIn(readLexicon(writeLexicon(lexicon)))).toEqual(lexicon);
    });
    fc.assert(property, { seed: 3 });
  });

  it('refuses a newer format', () => {
    expect(readLexicon(file.with(4, 3))).toMatchObject({ error: { code: 'newer-format' } });
  });

  it('gives a coded error or a graph whose every walk ends, whatever is done to the bytes', () => {
    const changed = fc.tuple(fc.nat(file.length - 1), fc.nat(255)).map(([at, byte]) => file.with(at, byte));
    const cut = fc.nat(file.length - 1).map((length) => file.subarray(0, length));
    const property = fc.property(fc.oneof(changed, cut, fc.uint8Array()), (bytes) => {
      const read = readLexicon(bytes);
      if (read.ok) expect(wordsIn(read.value.all).length).toBeLessThan(100);
      else expect(read.error.code).toMatch(/^(damaged-data|newer-format)$/);
    });
    fc.assert(property, { seed: 4, numRuns: 1000 });
  });
});
