import { fraction, type Random } from '@wordmill/kernel';
import { BLANK, type Move } from '@wordmill/scrabble';
import type { Lexicon } from '../graph/lexicon';
import { holds } from '../graph/word-graph';
import { bestPlays, byScore, type Candidate, type Judge } from './best-plays';
import { hardChoice, moveOf } from './hard';
import { mayExchange, playOf, type Situation, type Turn, turnOf } from './situation';

/** A beginner scores about 15 a turn. The bot aims a little lower, and lower still while it leads. */
const AIM = { usual: 11, least: 4, most: 18, perPointOfLead: 1 / 8 } as const;
const COMFORTABLE_LENGTH = 4;
const WHIM = 4;

/** A short, common word for a modest score that keeps the game close; a rarer word only when no common one fits. */
function easyPlay(turn: Turn, random: Random): Candidate | undefined {
  const { situation, lexicon } = turn;
  const aim = Math.min(AIM.most, Math.max(AIM.least, AIM.usual - situation.lead * AIM.perPointOfLead));
  // The book's bonus alone would overshoot, so the bot minds it only while it leads.
  const overlooked = situation.lead > 0 ? 0 : 1;
  const judge: Judge = ({ score, bookBonus, length }) =>
    WHIM * fraction(random) -
    Math.abs(score - overlooked * bookBonus - aim) -
    2 * Math.abs(length - COMFORTABLE_LENGTH);
  return bestPlays(turn, judge, 1, lexicon.common)[0] ?? bestPlays(turn, judge)[0];
}

export type Level = 'easy' | 'medium' | 'hard';

function seesInvalidWord({ situation, lexicon, generator }: Turn): boolean {
  return situation.challengeable.some((word) => !holds(lexicon.all, generator.grid.alphabet.numbersOf(word)));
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
  if (level === 'hard') return moveOf(hardChoice(turn));
  const play = level === 'easy' ? easyPlay(turn, random) : bestPlays(turn, byScore)[0];
  return play ? playOf(play) : withNoPlay(situation);
}
