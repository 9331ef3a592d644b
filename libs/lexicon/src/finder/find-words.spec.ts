import fc from 'fast-check';
import { anyWord, byCodePoint, readerOf, valueOf } from '../testing/vocabularies';
import { findWords } from './find-words';
import { wordTest } from './word-filter';

async function find(books, search) {
  let found: string[] = [];
  for (const words of books) {
    for await (const run of (await readerOf(words)).runs()) {
      found = valueOf(findWords(run, { order: 'alphabetical', seed: '', limit: 1000, ...search }, found));
    }
  }
  return found;
}

const kept = (filter, words) => words.split(' ').filter(wordTest(filter)).join(' ');
const textOf = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' });

describe('an anagram', () => {
  it('uses every letter exactly once and is not the word itself', () => {
    expect(kept({ anagram: 'Listen' }, 'enlist enlists listen lines silent sillet')).toBe('enlist silent');
  });

  it('may be of a phrase, with blanks, or in any alphabet', () => {
    expect(kept({ anagram: 'dirty room' }, 'dormitory dirty')).toBe('dormitory');
    expect(kept({ anagram: 'ca?' }, 'act ca cab coo cats')).toBe('act cab');
    expect(kept({ anagram: 'ΣΟΦΑ' }, 'φαος σοφα σοφη')).toBe('φαος');
    expect(kept({ anagram: 'e\u0301te\u0301' }, 'téé tee')).toBe('téé');
  });
});

describe('a word from letters', () => {
  it('needs a tile or a blank for each of its letters', () => {
    const property = fc.property(textOf('ab𐐨?', 6), textOf('abc𐐨', 5), (letters, word) => {
      const tiles = [...letters];
      const spelt = [...word].every((letter) => {
        const at = tiles.includes(letter) ? tiles.indexOf(letter) : tiles.indexOf('?');
        return at >= 0 && tiles.splice(at, 1);
      });
      return wordTest({ letters })(word) === spelt;
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });

  it('does not spend a blank on an apostrophe or a digit', () => {
    expect(kept({ letters: 'dont?' }, "don't donut 2nd")).toBe('donut');
  });
});

describe('a pattern', () => {
  it('matches as a regular expression would, however long it is', () => {
    const property = fc.property(fc.nat(70), textOf("a𐐨'?*", 6), textOf("ab𐐨'7", 6), (padding, pattern, word) => {
      const start = 'x'.repeat(padding);
      const oracle = new RegExp(`^${pattern.replaceAll('?', '\\p{L}').replaceAll('*', '\\p{L}*')}$`, 'u');
      return wordTest({ pattern: start + pattern })(start + word) === oracle.test(word);
    });
    fc.assert(property, { seed: 3, numRuns: 3000 });
  });

  it('ends on input that would keep a backtracking matcher for ever', () => {
    const test = wordTest({ pattern: `${'*a'.repeat(40)}*b` });
    expect([test('a'.repeat(100_000)), test(`${'a'.repeat(100_000)}b`)]).toEqual([false, true]);
  });

  it('takes every other symbol for itself', () => {
    const property = fc.property(
      fc.string({ unit: fc.constantFrom(...Array.from('[]()\\^$|+{}\ud800')), minLength: 1 }),
      (junk) => ['pattern', 'anagram'].every((kind) => !wordTest({ [kind]: `c${junk}t` })('cat')),
    );
    fc.assert(property, { seed: 3 });
  });

  it('combines with letters and a length', () => {
    expect(kept({ pattern: 'C.t*', letters: 'acost?', minLength: 4, maxLength: 4 }, 'cat cats cute cots costa')).toBe(
      'cats cots',
    );
  });
});

describe('finding words', () => {
  const anyBooks = fc.array(fc.array(anyWord, { maxLength: 30, size: 'max' }), { minLength: 1, maxLength: 3 });

  it('lists each word of the books once, by code point or longest first', async () => {
    const property = fc.asyncProperty(anyBooks, async (books) => {
      const all = [...new Set(books.flat())].sort(byCodePoint);
      expect(await find(books, {})).toEqual(all);
      expect(await find(books, { order: 'longest' })).toEqual(all.sort((a, b) => [...b].length - [...a].length));
    });
    await fc.assert(property, { seed: 3, numRuns: 20 });
  });

  it.each(['alphabetical', 'longest', 'random'])('in %s order gives the same list a page at a time', async (order) => {
    const property = fc.asyncProperty(anyBooks, async (books) => {
      const paged: string[] = [];
      for (let page; (page = await find(books, { order, limit: 7, after: paged.at(-1) })).length > 0;)
        paged.push(...page);
      expect(paged).toEqual(await find([books.flat()], { order }));
    });
    await fc.assert(property, { seed: 3, numRuns: 8 });
  });

  it('at random draws every word about equally often, as the seed says, and no slur', async () => {
    const [run] = [(await (await readerOf(['bat', 'cat', 'hat', 'rat', 'shat'])).runs().next()).value];
    const draw = (seed) => valueOf(findWords(run, { order: 'random', seed: String(seed), limit: 1 }, []))[0];
    const drawn = Array.from({ length: 2000 }, (_, seed) => draw(seed));
    expect(draw(1999)).toBe(drawn[1999]);
    expect(drawn).not.toContain('shat');
    for (const word of new Set(drawn))
      expect(drawn.filter((other) => other === word).length / 2000).toBeCloseTo(0.25, 1);
  });
});
