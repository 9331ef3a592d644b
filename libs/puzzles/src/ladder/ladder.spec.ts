import { seededRandom } from '@wordmill/kernel';
import fc from 'fast-check';
import { ladderGraph, RARITY } from './graph';
import { makeLadderPuzzle } from './puzzle';
import { adviseLadder, solveLadder } from './solve';
import { checkStep } from './step';

const words = ['cold', 'cord', 'card', 'ward', 'warm', 'word', 'worm', 'corm', 'lynx', 'cat'];
const graph = ladderGraph(words, 4);

function solve(question, within = graph) {
  const result = solveLadder(within, question);
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

const apart = (a, b) => [...a].filter((letter, i) => letter !== [...b][i]).length === 1;

/** Every shortest ladder, by growing all ladders a step at a time. */
function oracle(list: string[], from: string, to: string) {
  const seen = new Set([from]);
  for (let ladders = [[from]]; ladders.length > 0;) {
    const done = ladders.filter((ladder) => ladder.at(-1) === to);
    if (done.length > 0) return done;
    ladders = ladders.flatMap((ladder) =>
      list.filter((word) => !seen.has(word) && apart(word, ladder.at(-1))).map((word) => [...ladder, word]),
    );
    for (const ladder of ladders) seen.add(ladder.at(-1)!);
  }
  return [];
}

const wordLists = fc.uniqueArray(fc.string({ unit: fc.constantFrom('a', 'é', 'я', '𐐨'), minLength: 3, maxLength: 3 }), {
  minLength: 2,
  maxLength: 30,
  size: 'max',
});

describe('a step', () => {
  it.each([
    ['cord', undefined],
    ['card', 'not-one-letter-apart'],
    ['cold', 'not-one-letter-apart'],
    ['colds', 'wrong-length'],
    ['c0ld', 'not-letters'],
  ])('from "cold" to "%s" changes exactly one letter, or is told why not', (word, code) => {
    const result = checkStep('cold', word);
    expect(result.ok ? undefined : result.error.code).toBe(code);
  });

  it('counts a letter with its vowel sign as one', () => {
    expect(checkStep('काम', 'नीम').ok).toBe(true);
  });
});

describe('solving a ladder', () => {
  it('gives a shortest ladder in forward order', () => {
    expect(solve({ from: 'cold', to: 'card' })).toEqual({ steps: 2, path: ['cold', 'cord', 'card'] });
  });

  it('takes no steps from a word to itself', () => {
    expect(solve({ from: 'lynx', to: 'lynx' })).toEqual({ steps: 0, path: ['lynx'] });
    expect(solve({ from: 'lynx', to: 'lynx', list: 5 })).toMatchObject({ count: 1, paths: [['lynx']] });
  });

  it('answers that there is none, which is no error', () => {
    expect(solve({ from: 'cold', to: 'lynx' })).toEqual({ steps: null, path: null });
  });

  it.each([
    ['cxld', 'warm', 'unknown-word', 'cxld'],
    ['cold', 'wxrm', 'unknown-word', 'wxrm'],
    ['cold', 'cat', 'wrong-length', 'cat'],
  ])('refuses %s to %s, naming the word', (from, to, code, named) => {
    expect(solveLadder(graph, { from, to })).toMatchObject({
      error: { code, detail: expect.stringContaining(`"${named}"`) },
    });
  });

  it('counts all the shortest ladders while listing only some', () => {
    const { count, paths } = solve({ from: 'cold', to: 'warm', list: 2 });
    expect([count, paths!.length]).toEqual([4, 2]);
  });

  it('passes no offensive word where an equally short ladder does without', () => {
    for (const rude of ['card', 'word', 'corm', 'worm']) {
      const marked = ladderGraph(words, 4, (word) => (word === rude ? RARITY.offensive : RARITY.common));
      const { path, steps } = solve({ from: 'cold', to: 'warm' }, marked);
      expect([steps, path!.includes(rude)]).toEqual([4, false]);
    }
  });

  it('keeps to common words where that takes no more steps, and only then', () => {
    const withRare = (...rare) =>
      ladderGraph([...words, 'wold', 'told'], 4, (word) => (rare.includes(word) ? RARITY.rare : RARITY.common));
    const question = { from: 'cold', to: 'warm' };
    expect(solve(question, withRare('wold', 'card', 'ward', 'corm')).path).toEqual([
      'cold',
      'cord',
      'word',
      'worm',
      'warm',
    ]);
    expect(solve({ from: 'cold', to: 'card' }, withRare('cord')).steps).toBe(2);
  });

  it('copes with a thousand words that are all one step apart', () => {
    const family = Array.from({ length: 1000 }, (_, i) => `大${String.fromCodePoint(0x4e00 + i)}`);
    const crowded = ladderGraph([...family, '小一'], 2);
    expect(solve({ from: '大人', to: '小一' }, crowded).path).toEqual(['大人', '大一', '小一']);
  });

  it('agrees with brute force on any alphabet, with any words to avoid', () => {
    fc.assert(
      fc.property(wordLists, fc.nat(4), ([from, to, ...rest], avoided) => {
        const within = ladderGraph([from!, to!, ...rest], 3, (word) =>
          word.startsWith('a') ? RARITY.rare : RARITY.common,
        );
        const question = { from, to, avoid: [from, to, ...rest.slice(0, avoided)] };
        const expected = oracle([to!, ...rest.slice(avoided)], from!, to!);

        const all = solve({ ...question, list: 10_000 }, within);
        expect(all.count).toBe(expected.length);
        expect(all.paths!.toSorted()).toEqual(expected.toSorted());
        // Twice, since a search reuses the working space of the one before.
        for (const { path } of [solve(question, within), solve(question, within)])
          expect(expected.length > 0 ? expected : [null]).toContainEqual(path);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('advice', () => {
  it('goes a longer way round an offensive word', () => {
    const marked = ladderGraph(['cat', 'cot', 'cog', 'bat', 'bag', 'bog'], 3, (word) =>
      word === 'cot' ? RARITY.offensive : RARITY.common,
    );
    expect(adviseLadder(marked, 'cat', 'cog').path).toEqual(['cat', 'bat', 'bag', 'bog', 'cog']);
  });
});

describe('making a puzzle', () => {
  it('finds one of exactly the steps asked for whenever the words have one', () => {
    fc.assert(
      fc.property(wordLists, fc.integer({ min: 1, max: 5 }), fc.nat(), (list, steps, seed) => {
        const puzzle = makeLadderPuzzle(ladderGraph(list, 3), steps, seededRandom(seed));
        if (puzzle) expect(oracle(list, puzzle.from, puzzle.to)).toContainEqual(puzzle.path);
        const exists =
          puzzle !== undefined ||
          list.some((from) => list.some((to) => oracle(list, from, to)[0]?.length === steps + 1));
        expect(puzzle?.path.length).toBe(exists ? steps + 1 : undefined);
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  it('keeps to common words while it can, and never uses an offensive one', () => {
    const rarities = { corm: RARITY.rare, card: RARITY.offensive };
    const marked = ladderGraph(words, 4, (word) => rarities[word] ?? RARITY.common);
    const used = [...Array(30).keys()].flatMap((seed) => makeLadderPuzzle(marked, 3, seededRandom(seed))!.path);
    expect(new Set(used)).toEqual(new Set(['cold', 'cord', 'word', 'ward', 'worm', 'warm']));
  });

  it('repeats with its seed, whatever order the words came in', () => {
    const make = (list) => makeLadderPuzzle(ladderGraph(list, 4), 2, seededRandom('class'));
    expect(make(words.toReversed())).toEqual(make(words));
  });
});
