import { pick, seededRandom } from '@wordmill/kernel';
import { type Game, makeMove, type Move, newGame, rulesFrom } from '@wordmill/scrabble';
import { listPlays } from '../generator/list-plays';
import { boardAfter, lexiconOf, situation, valueIn } from '../testing/positions';
import { chooseMove } from './choose-move';
import { situationOf } from './situation';

const rules = valueIn(rulesFrom({ size: 5 }));
const lexicon = lexiconOf('at ax ex ox to so as oat sat sax tax eat tea sea set toe axe oats taxes', rules);
const random = seededRandom('endgames');

/** The final lead of seat 0 under perfect play, by trying everything. Two passes in a row are as good as six. */
function perfect(game: Game, move?: Move): number {
  if (move && move.type !== 'challenge') {
    const next = valueIn(makeMove(game, move, random));
    return perfect(next.scoreless === 1 ? { ...next, scoreless: 5 } : next);
  }
  if (game.ending) return game.scores[0]! - game.scores[1]!;
  const plays = valueIn(listPlays(lexicon, situationOf(game, game.turn), 1000)).moves;
  const moves: Move[] = [...plays.map((play) => ({ type: 'play' as const, ...play })), { type: 'pass' }];
  return (game.turn === 0 ? Math.max : Math.min)(...moves.map((one) => perfect(game, one)));
}

describe("the hard bot's endgame", () => {
  it('is perfect in endgames small enough to try everything, where the top score often is not', () => {
    let greedyErrors = 0;
    for (let i = 0; i < 40; i++) {
      const racks = [3, 2].map((size) =>
        Array.from({ length: size }, () => pick('AEOSTXV', random))
          .sort()
          .join(''),
      );
      const board = boardAfter([pick(['3B EAT', '3C TO', 'C1 TAX'], random)], rules);
      const game = { ...valueIn(newGame(rules, 2, random)), board, racks, bag: '' };
      const result = (level: 'hard' | 'medium') =>
        perfect(game, chooseMove(lexicon, situationOf(game, 0), level, random));
      const best = perfect(game);
      expect(result('hard')).toBe(best);
      if (result('medium') < best) greedyErrors++;
    }
    expect(greedyErrors).toBeGreaterThan(5);
  });

  it('goes out against several opponents, although another play scores more', () => {
    const seen = situation(['8H CAT'], 'EO', { bag: 0, opponents: 2, unseen: 'JQZ' });
    expect(chooseMove(lexiconOf('cat cate toe'), seen, 'medium', random)).toMatchObject({ word: 'CATE' });
    expect(chooseMove(lexiconOf('cat cate toe'), seen, 'hard', random)).toMatchObject({ word: 'TOE' });
  });
});
