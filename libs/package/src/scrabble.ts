import { type Random, secureRandom, seededRandom } from '@wordmill/kernel';
import { emptyBoard, ENGLISH_TILES, type Game, makeMove, newGame, rulesFrom, tryPlay } from '@wordmill/scrabble';
import { checkPosition, compileLexicon, listPlays } from '@wordmill/scrabble-bots';
import { type Dictionary, perDictionary } from './dictionary';
import { orThrow, WordmillError } from './error';

/** The rules, with the English tiles. `classroom` has no blanks and no bonus, and its premium squares always count. */
export interface ScrabbleOptions {
  readonly rules?: 'standard' | 'classroom';
  /** Squares to a side of the board. */
  readonly size?: number;
  readonly rackSize?: number;
  /** Points for playing a whole rack. */
  readonly bonus?: number;
}

/** `8H` goes across and `H8` down. A lower-case letter in `word` is a blank. */
export interface Play {
  readonly at: string;
  readonly word: string;
  readonly score: number;
}

const lexiconOf = perDictionary((dictionary, tiles: typeof ENGLISH_TILES) =>
  compileLexicon([{ words: [...dictionary] }], tiles),
);

/**
 * Every legal play of a rack, best score first: 100 unless `limit` says otherwise. A board is one string a row, with
 * `.` for an empty square, and is empty unless given. `?` in a rack is a blank.
 */
export function findPlays(
  rack: string,
  dictionary: Dictionary,
  { board, limit = 100, ...options }: ScrabbleOptions & Readonly<{ board?: readonly string[]; limit?: number }> = {},
): { total: number; plays: Play[] } {
  const rules = orThrow(rulesFrom(options));
  const position = orThrow(checkPosition({ rules, board: board ?? emptyBoard(rules.layout), rack }));
  const { total, moves } = orThrow(listPlays(lexiconOf(dictionary, ENGLISH_TILES), position, limit));
  return { total, plays: moves.map(({ at, word, score }) => ({ at, word, score })) };
}

/** A game of Scrabble with a dictionary's words. A move against the rules throws, and changes nothing. */
export class ScrabbleGame {
  readonly #dictionary: Dictionary;
  readonly #options: ScrabbleOptions;
  readonly #random: Random;
  #game: Game;

  /** Deals to two `players` unless told otherwise. The same `seed` draws the same tiles. */
  constructor(
    dictionary: Dictionary,
    { players = 2, seed, ...options }: ScrabbleOptions & Readonly<{ players?: number; seed?: number }> = {},
  ) {
    this.#dictionary = dictionary;
    this.#options = options;
    this.#random = seed === undefined ? secureRandom() : seededRandom(seed);
    this.#game = orThrow(newGame(orThrow(rulesFrom(options)), players, this.#random));
  }

  get board(): readonly string[] {
    return this.#game.board;
  }

  /** The seat on turn, from 0. */
  get turn(): number {
    return this.#game.turn;
  }

  /** The rack of the seat on turn. */
  get rack(): string {
    return this.#game.racks[this.turn]!;
  }

  get scores(): readonly number[] {
    return this.#game.scores;
  }

  get isOver(): boolean {
    return Boolean(this.#game.ending);
  }

  /** The best plays of the seat on turn. */
  plays(limit = 100): Play[] {
    return findPlays(this.rack, this.#dictionary, { ...this.#options, board: this.board, limit }).plays;
  }

  /** Lays a word, and gives its score. */
  play(at: string, word: string): number {
    const { score, words } = orThrow(tryPlay(this.board, this.rack, { at, word }, this.#game.rules));
    const unknown = words.find((made) => !this.#dictionary.has(made.word));
    if (unknown) throw new WordmillError('invalid-word', `${unknown.word} is not in the dictionary.`);
    this.#move({ type: 'play', at, word });
    return score;
  }

  exchange(tiles: string): void {
    this.#move({ type: 'exchange', tiles });
  }

  pass(): void {
    this.#move({ type: 'pass' });
  }

  #move(move: Parameters<typeof makeMove>[1]): void {
    this.#game = orThrow(makeMove(this.#game, move, this.#random));
  }
}
