import { Problem } from '@wordmill/contracts';
import type { ScrabbleState } from '@wordmill/games';
import type { OpenGame } from '../games/games';

/** A game with its Book Scrabble state. A game of another kind is refused. */
export function asScrabble(open: OpenGame): OpenGame & { state: ScrabbleState } {
  const { kind, state } = open.game;
  if (kind !== 'scrabble') throw new Problem('not-scrabble', `This is a ${kind} game, not Book Scrabble.`);
  return { ...open, state: state as ScrabbleState };
}
