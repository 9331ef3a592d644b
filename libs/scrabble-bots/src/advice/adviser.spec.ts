import { seededRandom } from '@wordmill/kernel';
import { challenge, type Game, makeMove, newGame, rulesFrom } from '@wordmill/scrabble';
import { situation, valueIn } from '../testing/positions';
import { localAdviser } from './adviser';

const adviser = localAdviser(() => [{ words: ['at', 'cat', 'cats', 'scat', 'hit'] }, { words: ['hits', 'shit'] }]);

describe('hints', () => {
  const hints = (house = {}) => adviser({ topic: 'hints', position: situation(['8H HIT'], 'S'), limit: 5, house });

  it('come from all the books, and hold no slur', async () => {
    expect(await hints()).toEqual([{ at: '8H', word: 'HITS', score: 7 }]);
  });

  it('name each word once, wherever else it would fit', async () => {
    const plays = await adviser({ topic: 'hints', position: situation([], 'ACT'), limit: 5, house: {} });
    expect(plays.map(({ word }) => word)).toEqual(['CAT', 'AT']);
  });

  it('honour the house lists', async () => {
    expect(await hints({ allow: ['ts'], ban: ['hits'] })).toEqual([{ at: 'J8', word: 'TS', score: 2 }]);
  });
});

describe('a bot under house lists', () => {
  const moveAfter = (word: string, house: object) =>
    adviser({
      topic: 'move',
      situation: situation([`8H ${word}`], 'V', { challengeable: [word] }),
      level: 'medium',
      seed: 1,
      house,
    });

  it('challenges a banned word, and not an allowed one', async () => {
    expect(await moveAfter('CAT', { ban: ['cat'] })).toEqual({ type: 'challenge' });
    expect(await moveAfter('ZZZ', { allow: ['zzz'] })).toMatchObject({ type: 'exchange' });
  });
});

describe('the review', () => {
  it('sets the best play beside each turn, and takes a withdrawn play off the board again', async () => {
    const random = seededRandom(1);
    const rules = valueIn(rulesFrom({ challenge: 'single' }));
    let game: Game = { ...valueIn(newGame(rules, 2, random)), racks: ['ACT', 'SVV'], bag: 'VVVVVVVVVV' };
    game = valueIn(makeMove(game, { type: 'play', at: '8H', word: 'AT' }, random));
    game = valueIn(makeMove(game, { type: 'play', at: '8G', word: 'VAT' }, random));
    game = valueIn(makeMove(valueIn(challenge(game, true)), { type: 'pass' }, random));

    expect(await adviser({ topic: 'review', scoresheet: game, house: {} })).toMatchObject([
      { seat: 0, rack: 'ACT', played: { word: 'AT' }, score: 4, best: { word: 'CAT', score: 10 }, missed: 6 },
      { seat: 1, played: { word: 'VAT' }, withdrawn: true, score: 0, best: null, missed: 0 },
      { entry: 4, seat: 0, type: 'pass', played: null, best: { at: '8G', word: 'CAT', score: 5 }, missed: 5 },
    ]);
  });

  it('by equity prefers the play that keeps the blank to the top score', async () => {
    const random = seededRandom(1);
    const start: Game = { ...valueIn(newGame(valueIn(rulesFrom({})), 2, random)), racks: ['?ACT', 'VV'] };
    const game = valueIn(makeMove(start, { type: 'play', at: '8H', word: 'CATs' }, random));
    const [byScore] = await adviser({ topic: 'review', scoresheet: game, house: {} });
    const [byEquity] = await adviser({ topic: 'review', scoresheet: game, house: {}, rank: 'equity' });
    expect(byScore).toMatchObject({ score: 10, missed: 0 });
    expect(byEquity).toMatchObject({ leave: '', equity: 10, best: { word: 'CAT', score: 10, leave: '?' } });
    expect(byEquity!.missed).toBeGreaterThan(1);
  });
});
