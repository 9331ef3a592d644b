import { seededRandom } from '@wordmill/kernel';
import { englishWords, isCommonWord } from '@wordmill/lexicon';
import { type Game, rulesFrom, STANDARD_RULES } from '@wordmill/scrabble';
import { compileLexicon } from '../graph/lexicon';
import { lexiconOf, situation, valueIn } from '../testing/positions';
import { chooseMove, type Level } from './choose-move';
import { botOf, playOut } from './self-play';
import type { Situation } from './situation';

const LEVELS = ['easy', 'medium', 'hard'] as const;
const english = compileLexicon([{ words: englishWords() }], STANDARD_RULES.tiles);
// A few words keep the choice in sight; the size makes `hard` weigh its tiles as it does with a full list.
const moveOf = (level: Level, words: string, seen: Situation) =>
  chooseMove({ ...lexiconOf(words), size: english.size }, seen, level, seededRandom(1));
const playsOf = (game: Game, seat: number) =>
  game.history.flatMap((entry) => (entry.type === 'play' && entry.seat === seat ? [entry] : []));

describe.each(LEVELS)('the %s bot', (level) => {
  it('challenges a play with an invalid word, and lets a valid one stand', () => {
    const after = (challengeable: string[]) =>
      moveOf(level, 'cat cats at', situation(['8H CAT'], 'S', { challengeable, bag: 1 }));
    expect(after(['CAT', 'TA'])).toEqual({ type: 'challenge' });
    expect(after(['CAT', 'AT'])).toEqual({ type: 'play', at: '8H', word: 'CATS' });
  });

  it('accepts a valid play that went out', () => {
    const seen = situation(['8H CAT'], 'S', { challengeable: ['CAT'], wentOut: true, bag: 0, unseen: '' });
    expect(moveOf(level, 'cat cats', seen)).toEqual({ type: 'pass' });
  });

  it.each([1, 0])('forms no slur, as the main word, with a blank or as a cross-word (bag of %i)', (bag) => {
    const seen = (rack: string) => situation(['8H HIT'], rack, { bag, unseen: 'V'.repeat(bag + 1) });
    expect(moveOf(level, 'hit shit', seen('S'))).toEqual({ type: 'pass' });
    expect(moveOf(level, 'hit shit', seen('?'))).toEqual({ type: 'pass' });
    expect(moveOf(level, 'hit shit so', seen('SO'))).toEqual({ type: 'pass' });
    expect(moveOf(level, 'hit chit co', seen('CO'))).toMatchObject({ type: 'play' });
  });

  it('exchanges when it has no play, keeping a blank, and passes when the bag is too small', () => {
    expect(moveOf(level, 'cat', situation([], '?QVVWWX'))).toEqual({
      type: 'exchange',
      tiles: expect.stringMatching(/^Q\w+$/),
    });
    expect(moveOf(level, 'cat', situation([], '?QVVWWX', { bag: 6 }))).toEqual({ type: 'pass' });
  });
});

describe('the levels', () => {
  it('medium takes the top score, though it costs a blank; hard keeps the blank', () => {
    const seen = situation([], 'AENRTX?');
    expect(moveOf('medium', 'tax taxes', seen)).toMatchObject({ word: 'TAXEs' });
    expect(moveOf('hard', 'tax taxes', seen)).toMatchObject({ word: 'TAX' });
  });

  it('hard exchanges a hopeless rack where medium plays on, but not when that could end the game', () => {
    const seen = situation(['8H CAT'], 'IUUUVVW');
    expect(moveOf('medium', 'cat it', seen)).toMatchObject({ type: 'play' });
    expect(moveOf('hard', 'cat it', seen)).toMatchObject({ type: 'exchange' });
    expect(moveOf('hard', 'cat it', { ...seen, scoreless: 5 })).toMatchObject({ type: 'play' });
  });

  it('easy plays short, common words, and loses to medium', () => {
    const game = playOut(STANDARD_RULES, [botOf(english, 'easy'), botOf(english, 'medium')], 'levels');
    const words = playsOf(game, 0).map(({ word }) => word.toLowerCase());
    expect(words.filter((word) => word.length <= 6 && isCommonWord(word, 20)).length).toBeGreaterThan(
      0.8 * words.length,
    );
    expect(game.ending?.winner).toBe(1);
  });

  it('easy scores less while it leads', () => {
    const scoreAt = (lead: number) => {
      const easy = botOf(english, 'easy');
      const game = playOut(STANDARD_RULES, [(seen, random) => easy({ ...seen, lead }, random), easy], 'mercy');
      return game.scores[0]! / playsOf(game, 0).length;
    };
    expect(scoreAt(100)).toBeLessThan(0.7 * scoreAt(-100));
  });
});

describe('a game of bots', () => {
  it('repeats from its seed', () => {
    // Small racks keep the endgame's search short.
    const rules = valueIn(rulesFrom({ rackSize: 4 }));
    const play = () => playOut(rules, [botOf(english, 'hard'), botOf(english, 'easy')], 7);
    expect(play()).toEqual(play());
  });

  it.each([{ rules: 'classroom' as const }, { challenge: 'double' as const }, { size: 7, rackSize: 4 }])(
    'plays itself out among three, with valid words only, under %j',
    (options) => {
      const valid = new Set(englishWords());
      const game = playOut(
        valueIn(rulesFrom(options)),
        LEVELS.map((level) => botOf(english, level)),
        'three',
      );
      const formed = [0, 1, 2].flatMap((seat) => playsOf(game, seat).flatMap(({ words }) => words));
      expect(formed.length).toBeGreaterThan(10);
      expect(formed.filter(({ word }) => !valid.has(word.toLowerCase()))).toEqual([]);
    },
  );
});
