import type { GameKindName } from '@wordmill/contracts';

/** What each game is called, and how it is introduced. */
export const KINDS: Readonly<Record<GameKindName, Readonly<{ name: string; emblem: string; about: string }>>> = {
  scrabble: { name: 'Book Scrabble', emblem: 'BOOK', about: 'Crosswords on a board, with a book as the dictionary.' },
  shuffle: { name: 'Word Shuffle', emblem: 'DROW', about: 'Find the word in a scramble, in five guesses.' },
  ladder: { name: 'Word Step', emblem: 'STEP', about: 'From one word to another, a letter at a time.' },
};
