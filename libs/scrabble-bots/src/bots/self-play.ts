import { type Random, type Result, seededRandom } from '@wordmill/kernel';
import { challenge, type Game, makeMove, type Move, newGame, type Rules } from '@wordmill/scrabble';
import type { Lexicon } from '../graph/lexicon';
import { chooseMove, type Level } from './choose-move';
import { type Situation, situationOf } from './situation';

/** Whoever takes a seat in self-play. */
export type Strategy = (situation: Situation, random: Random) => Move;

/** A bot as a strategy. */
export function botOf(lexicon: Lexicon, level: Level): Strategy {
  return (situation, random) => chooseMove(lexicon, situation, level, random);
}

function accepted<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Self-play broke a rule: ${result.error.detail}`);
  return result.value;
}

/** Plays a seeded game to its end through the real rules, for tests, training and benchmarks. Challenges are upheld. */
export function playOut(rules: Rules, seats: readonly Strategy[], seed: string | number): Game {
  const [bag, whim] = [seededRandom(seed, 'bag'), seededRandom(seed, 'whim')];
  let game = accepted(newGame(rules, seats.length, bag));
  while (!game.ending) {
    const move = seats[game.turn]!(situationOf(game, game.turn), whim);
    game = accepted(move.type === 'challenge' ? challenge(game, true) : makeMove(game, move, bag));
  }
  return game;
}
