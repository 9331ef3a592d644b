import { BOOK_BONUS, type GameKindName, type GameView, WORD_CHOICES, type WordChoice } from '@wordmill/contracts';
import type { ComponentType } from 'react';
import { ladderEnding, LadderTable } from './puzzles/ladder-table';
import { LadderFields, ladderOptions, ShuffleFields, shuffleOptions } from './puzzles/puzzle-setup';
import { shuffleEnding, ShuffleTable } from './puzzles/shuffle-table';
import { scrabbleEnding } from './scrabble/scoresheet';
import { ScrabbleFields, scrabbleOptions } from './scrabble/scrabble-setup';
import { ScrabbleTable } from './scrabble/scrabble-table';
import type { FieldsProps } from './setup/option-fields';
import type { Plan } from './setup/plan';
import type { TableProps } from './table/table';

/** All that the rest of the app knows of one kind of game. */
interface Kind<Game extends GameView> {
  readonly name: string;
  readonly emblem: string;
  readonly about: string;
  /** What each choice of words is called, and what it means in this game. */
  readonly wordChoices: Readonly<Record<WordChoice, readonly [label: string, meaning: string]>>;
  /** The fewest players. */
  readonly fewest: number;
  readonly usuallyAlone?: boolean;
  /** What each player keeps from the others on a shared device. */
  readonly secret?: string;
  readonly Fields: ComponentType<FieldsProps>;
  readonly optionsFor: (plan: Plan) => object | Promise<object>;
  readonly Table: ComponentType<TableProps<Game>>;
  /** Why a game that was played to its end is over. */
  readonly endingOf: (game: Game) => string;
}

// Only Book Scrabble has a bonus to give.
const ANY_WORD = 'Any word, with the book first';
const DICTIONARY = [WORD_CHOICES.dictionary, 'Any English word. The books play no part.'] as const;

export const KINDS: { readonly [Name in GameKindName]: Kind<Extract<GameView, { kind: Name }>> } = {
  scrabble: {
    name: 'Book Scrabble',
    emblem: 'BOOK',
    about: 'Crosswords on a board, with a book as the dictionary.',
    wordChoices: {
      bonus: [
        WORD_CHOICES.bonus,
        `A word of four letters or more from the first book you tick earns ${BOOK_BONUS} more.`,
      ],
      book: [WORD_CHOICES.book, 'A hard game: many everyday words will be missing.'],
      dictionary: DICTIONARY,
    },
    fewest: 2,
    secret: 'tiles',
    Fields: ScrabbleFields,
    optionsFor: scrabbleOptions,
    Table: ScrabbleTable,
    endingOf: scrabbleEnding,
  },
  shuffle: {
    name: 'Word Shuffle',
    emblem: 'DROW',
    about: 'Find the word in a scramble, in five guesses.',
    wordChoices: {
      bonus: [ANY_WORD, 'Words are drawn from the first book you tick. Any word with the same letters is an answer.'],
      book: [WORD_CHOICES.book, 'Words are drawn from the first book you tick. An everyday anagram counts too.'],
      dictionary: DICTIONARY,
    },
    fewest: 1,
    Fields: ShuffleFields,
    optionsFor: shuffleOptions,
    Table: ShuffleTable,
    endingOf: shuffleEnding,
  },
  ladder: {
    name: 'Word Step',
    emblem: 'STEP',
    about: 'From one word to another, a letter at a time.',
    wordChoices: {
      bonus: [ANY_WORD, 'A step may be a word of the book or of the dictionary.'],
      book: [WORD_CHOICES.book, 'Every step must be a word of a book that you tick.'],
      dictionary: DICTIONARY,
    },
    fewest: 1,
    usuallyAlone: true,
    secret: 'ladder',
    Fields: LadderFields,
    optionsFor: ladderOptions,
    Table: LadderTable,
    endingOf: ladderEnding,
  },
};

/** The entry for a game, which can be handed that game. */
export function kindOf<Game extends GameView>(game: Game): Kind<Game> {
  return KINDS[game.kind] as Kind<Game>;
}
