import type { ScrabbleOptions, ScrabbleVerdict } from '@wordmill/contracts';
import type { Game } from '@wordmill/scrabble';
import { normaliseWord } from '@wordmill/text';

/** A game of Book Scrabble as it is stored, secrets included. */
export type ScrabbleState = Readonly<{
  game: Game;
  /** What each challenge found, by the challenge's place in the game's history. */
  verdicts: Readonly<Record<number, ScrabbleVerdict[]>>;
  hintsTaken: readonly number[];
}>;

/** Words that the house allows or bans whatever the books say. */
export type HouseLists = Readonly<{ allow: string[]; ban: string[] }>;

/** The house lists of a game, spelt as a vocabulary spells words. */
export function houseListsOf({ allow, ban }: Pick<ScrabbleOptions, 'allow' | 'ban'>): HouseLists {
  const normalised = (words: readonly string[]): string[] => [
    ...new Set(words.map((word) => normaliseWord(word.trim()))),
  ];
  return { allow: normalised(allow), ban: normalised(ban) };
}
