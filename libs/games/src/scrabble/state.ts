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

type Abridged = Omit<Game, 'rules' | 'history'> & Readonly<{ lines: number; hintsTaken: readonly number[] }>;

/** The rules never change and the scoresheet only grows, so the log keeps neither: just how many lines there were. */
export function abridge({ game, hintsTaken }: ScrabbleState): Abridged {
  const { board, bag, racks, scores, turn, scoreless, undo, ending } = game;
  return { board, bag, racks, scores, turn, scoreless, undo, ending, lines: game.history.length, hintsTaken };
}

/** The state that was abridged, with its rules, scoresheet and verdicts taken from a later one. */
export function restore(abridged: unknown, later: ScrabbleState): ScrabbleState {
  const { lines, hintsTaken, ...position } = abridged as Abridged;
  return {
    game: { ...position, rules: later.game.rules, history: later.game.history.slice(0, lines) },
    verdicts: Object.fromEntries(Object.entries(later.verdicts).filter(([line]) => Number(line) < lines)),
    hintsTaken,
  };
}
