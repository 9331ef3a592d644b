import type { GameKindName, GameView, NewGame } from '@wordmill/contracts';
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
  /** What the books are for. */
  readonly booksHint: string;
  /** The fewest players. */
  readonly fewest: number;
  readonly usuallyAlone?: boolean;
  /** What each player keeps from the others on a shared device. */
  readonly secret?: string;
  readonly Fields: ComponentType<FieldsProps>;
  readonly optionsFor: (plan: Plan) => NewGame['options'] | Promise<NewGame['options']>;
  readonly Table: ComponentType<TableProps<Game>>;
  /** Why a game that was played to its end is over. */
  readonly endingOf: (game: Game) => string;
}

export const KINDS: { readonly [Name in GameKindName]: Kind<Extract<GameView, { kind: Name }>> } = {
  scrabble: {
    name: 'Book Scrabble',
    emblem: 'BOOK',
    about: 'Crosswords on a board, with a book as the dictionary.',
    booksHint: 'A word counts if any of them has it. Add “english” for an easier game.',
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
    booksHint: 'The words are drawn from the first that you tick. A word of any of them counts as an answer.',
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
    booksHint: 'Every step must be a word of one of them.',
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
