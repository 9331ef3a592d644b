import { blankFor, place, type Rules, withBookBonus, wordOfTiles } from '@wordmill/scrabble';
import fc from 'fast-check';
import { compileLexicon, withHouseLists } from '../graph/lexicon';
import { bruteForce, keyOf } from '../testing/brute-force';
import { lexiconOf, situation, valueIn } from '../testing/positions';
import { listPlays } from './list-plays';

const WIDE = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZİΣẞАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЁ');

/** A small game on a random board. Its words use a few letters, so that they fit together, of up to 62. */
const games = fc
  .record({
    used: fc.subarray(WIDE, { minLength: 2, maxLength: 4 }),
    wide: fc.boolean(),
    height: fc.integer({ min: 5, max: 7 }),
    width: fc.integer({ min: 5, max: 7 }),
    rackSize: fc.integer({ min: 2, max: 5 }),
    gaps: fc.constantFrom(2, 6, 20, 1000),
  })
  .chain(({ used, wide, height, width, rackSize, gaps }) => {
    const letter = fc.constantFrom(...used);
    const squares = <T>(item: fc.Arbitrary<T>) =>
      fc.array(item, { minLength: height * width, maxLength: height * width });
    const rows = (all: string[]) =>
      Array.from({ length: height }, (_, row) => all.slice(row * width, (row + 1) * width).join(''));
    const wordList = (maxLength: number) =>
      fc.array(fc.string({ unit: letter, minLength: 1, maxLength: 5 }), { maxLength, size: 'max' });
    return fc
      .record({
        words: wordList(25),
        allow: wordList(3),
        ban: wordList(3),
        values: fc.array(fc.nat(10), { minLength: WIDE.length, maxLength: WIDE.length }),
        symbols: squares(fc.constantFrom(...Array.from('....dtqDTQ'))),
        star: fc.nat(height * width - 1),
        standing: squares(fc.oneof({ weight: gaps, arbitrary: fc.constant(null) }, fc.tuple(letter, fc.boolean()))),
        rack: fc.string({ unit: fc.constantFrom(...used, '?'), minLength: 1, maxLength: rackSize }),
        bonus: fc.nat(50),
        premiums: fc.constantFrom('once', 'always'),
      })
      .map(({ words, allow, ban, values, symbols, star, standing, rack, bonus, premiums }) => {
        const tiles = Object.fromEntries(
          (wide ? WIDE : used).map((face, i) => [face, { count: 1, value: values[i]! }]),
        );
        const rules: Rules = {
          layout: rows(symbols.with(star, '*')),
          tiles,
          rackSize,
          bonus,
          premiums,
          challenge: 'void',
        };
        const board = rows(standing.map((tile) => (tile ? (tile[1] ? blankFor(tile[0], tiles) : tile[0]) : '.')));
        const lower = (list: string[]) => list.map((word) => wordOfTiles(word, tiles));
        return {
          words: lower(words),
          house: { allow: lower(allow), ban: lower(ban) },
          position: { rules, board, rack },
        };
      });
  });

const written = (words: string, plays: string[], rack: string, limit = 1000) =>
  valueIn(listPlays(lexiconOf(words), situation(plays, rack), limit));

describe('listing plays', () => {
  it('agrees with brute force on any words, house lists, board, tiles and alphabet', () => {
    let compared = 0;
    const property = fc.property(games, ({ words, house, position }) => {
      const { board, rules } = position;
      const lexicon = withHouseLists(compileLexicon([{ words }], rules.tiles, rules), house, rules);
      const { total, moves } = valueIn(listPlays(lexicon, position, 100_000));
      const valid = [...words, ...house.allow].filter((word) => !house.ban.includes(word));
      const expected = bruteForce(valid, position).map((placed) => `${keyOf(placed)} ${placed.score}`);

      const placements = moves.map((move) => valueIn(place(board, move, rules)));
      expect(placements.map((placed, i) => `${keyOf(placed)} ${moves[i]!.score}`).sort()).toEqual(expected.sort());
      expect(placements.map(({ at, word, score }) => ({ at, word, score }))).toEqual(moves);
      expect(total).toBe(expected.length);
      compared += total;
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
    expect(compared).toBeGreaterThan(1000);
  });

  it("gives each placement the book's bonus if either way of writing it earns that", () => {
    let earned = 0;
    const property = fc.property(games, ({ words, position: plain }) => {
      const position = { ...plain, rules: { ...plain.rules, bookBonus: 1000 } };
      const { rules } = position;
      const first = words.filter((_, index) => index % 2 === 0);
      const lexicon = compileLexicon([{ words: first }, { words }], rules.tiles, rules);
      const expected = bruteForce(words, position, (placed) =>
        first.includes(wordOfTiles(placed.word, rules.tiles)) ? withBookBonus(placed, rules) : placed,
      );
      const { moves } = valueIn(listPlays(lexicon, position, 100_000));
      const listed = moves.map((move) => `${keyOf(valueIn(place(position.board, move, rules)))} ${move.score}`);
      expect(listed.sort()).toEqual(expected.map((placed) => `${keyOf(placed)} ${placed.score}`).sort());
      earned += moves.filter(({ bookBonus }) => bookBonus).length;
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
    expect(earned).toBeGreaterThan(50);
  });

  it('counts an opening in both directions', () => {
    expect(
      written('at', [], 'AT')
        .moves.map(({ at }) => at)
        .sort(),
    ).toEqual(['8G', '8H', 'H7', 'H8']);
  });

  it('counts one tile that makes two words once', () => {
    expect(written('at to', ['8H AT', 'H8 AT'], 'O').moves.filter(({ score }) => score === 6)).toEqual([
      { at: '9H', word: 'TO', score: 6 },
    ]);
  });

  it('offers a blank in every place, even for a letter that the rack holds', () => {
    const words = written('at', [], 'AT?').moves.map(({ word }) => word);
    expect([...new Set(words)].sort()).toEqual(['AT', 'At', 'aT']);
  });

  it('lists the best first, and a short list is the start of the long one', () => {
    const list = (limit: number) => written('at ate eat tea teas seat east set sea', ['8G TEA'], 'AEST??', limit);
    const all = list(100_000);
    expect(all.moves.map(({ score }) => score)).toEqual(all.moves.map(({ score }) => score).sort((a, b) => b - a));
    for (const limit of [1, 2, 7, 40])
      expect(list(limit)).toEqual({ total: all.total, moves: all.moves.slice(0, limit) });
  });

  it('finds nothing in a book that the tiles cannot spell', () => {
    expect(written("день can't 42 a", [], 'CANT??')).toEqual({ total: 0, moves: [] });
  });

  it('refuses a search that runs out of steps, and does not answer with part of it', () => {
    const search = (steps: number) =>
      listPlays(lexiconOf('retains stainer retinas'), situation([], 'AEINR??'), 1, { maxSteps: steps });
    expect(search(490)).toMatchObject({ error: { code: 'too-many-plays' } });
    expect(search(5000)).toMatchObject({ value: { total: 42 } });
  });
});
