import type { Random } from '@wordmill/kernel';
import { BLANK, type Move } from '@wordmill/scrabble';
import type { Lexicon } from '../graph/lexicon';
import { holds } from '../graph/word-graph';
import { leaveValuesFor } from '../leaves/leave-values';
import { bestPlays, byScore } from './best-plays';
import { easyPlay } from './easy';
import { hardMove } from './hard';
import type { Situation } from './situation';
import { mayExchange, playOf, type Turn, turnOf } from './turn';

export type Level = 'easy' | 'medium' | 'hard';

function seesInvalidWord({ situation, lexicon, generator }: Turn): boolean {
  const lettersOf = (word: string): number[] => [...word].map((tile) => generator.grid.alphabet.numberOf(tile));
  return situation.challengeable.some((word) => !holds(lexicon.all, lettersOf(word)));
}

function withNoPlay(situation: Situation): Move {
  if (!mayExchange(situation)) return { type: 'pass' };
  return { type: 'exchange', tiles: situation.rack.replaceAll(BLANK, '') || situation.rack };
}

/** A bot's move. Every level challenges a play that holds an invalid word, and no other. Only `easy` uses chance. */
export function chooseMove(lexicon: Lexicon, situation: Situation, level: Level, random: Random): Move {
  const turn = turnOf(lexicon, situation);
  if (seesInvalidWord(turn)) return { type: 'challenge' };
  if (situation.wentOut) return { type: 'pass' };
  if (level === 'hard') return hardMove(turn, leaveValuesFor(situation.rules, lexicon.size));
  const play =
    level === 'easy' ? easyPlay(turn, random) : bestPlays(turn.generator, lexicon.all, turn.rack, byScore)[0];
  return play ? playOf(play) : withNoPlay(situation);
}
