import { type Board, BOARD_SIDE, EMPTY, formatCoordinate, premiumOf, type Rules, STAR } from '@wordmill/scrabble';
import type { Alphabet } from '../graph/alphabet';

/** A square is an index into a board with a wall all round it; adding a step moves one square on. */
export const ACROSS = 1;
export const DOWN = BOARD_SIDE.max + 2;
export const SQUARES = DOWN * DOWN;

/** In `letters`, where there is no tile. */
export const VACANT = -1;
const WALL = -2;

/** A main word on the grid: where it starts, its step, and all its letters with blanks in lower case. */
export type Run = Readonly<{ start: number; step: number; word: string }>;

const COORDINATES: string[] = [];

/** Where a run starts, as players write it. */
export function coordinateOf({ start, step }: Omit<Run, 'word'>): string {
  return (COORDINATES[step === ACROSS ? start : SQUARES + start] ??= formatCoordinate({
    row: Math.floor(start / DOWN) - 1,
    column: (start % DOWN) - 1,
    direction: step === ACROSS ? 'across' : 'down',
  }));
}

/** A board as flat arrays, on which a search lays and lifts plays. */
export class Grid {
  /** Every square of the board, row by row. */
  readonly squares: number[] = [];
  readonly letters = new Int8Array(SQUARES).fill(WALL);
  /** The character code of each tile, as the board writes it. */
  readonly shown = new Uint16Array(SQUARES);
  readonly letterPremium = new Uint8Array(SQUARES);
  readonly wordPremium = new Uint8Array(SQUARES);
  /** What a standing tile adds to a later word through it, and what it multiplies that word by. */
  readonly standingPoints = new Int32Array(SQUARES);
  readonly standingPremium = new Uint8Array(SQUARES);
  /** The value of each letter. */
  readonly values: Int32Array;
  /** The character code of each letter's tile, then of its blank. */
  readonly codes: Uint16Array;
  star = 0;
  tileCount = 0;

  constructor(
    readonly rules: Rules,
    readonly alphabet: Alphabet,
  ) {
    this.values = Int32Array.from(alphabet.faces, (face) => rules.tiles[face]!.value);
    const written = alphabet.faces.flatMap((face, letter) => [face, alphabet.blanks[letter]!]);
    this.codes = Uint16Array.from(written, (tile) => tile.charCodeAt(0));
    for (const [row, symbols] of rules.layout.entries()) {
      for (let column = 0; column < symbols.length; column++) {
        const square = (row + 1) * DOWN + column + 1;
        const premium = premiumOf(symbols[column]!);
        this.squares.push(square);
        this.letterPremium[square] = premium.letter;
        this.wordPremium[square] = premium.word;
        if (symbols[column] === STAR) this.star = square;
      }
    }
  }

  /** Takes on a board of the layout's size whose tiles are all of the alphabet. */
  load(board: Board): void {
    const tiles = board.join('');
    this.tileCount = 0;
    for (let i = 0; i < tiles.length; i++) {
      if (tiles[i] === EMPTY) this.letters[this.squares[i]!] = VACANT;
      else this.put(this.squares[i]!, tiles[i]!);
    }
  }

  /** Lays a play, and returns the squares that it filled. */
  lay({ start, step, word }: Run): number[] {
    const filled: number[] = [];
    for (let i = 0, square = start; i < word.length; i++, square += step) {
      if (this.letters[square] !== VACANT) continue;
      this.put(square, word[i]!);
      filled.push(square);
    }
    return filled;
  }

  /** Undoes `lay`. */
  lift(filled: readonly number[]): void {
    for (const square of filled) this.letters[square] = VACANT;
    this.tileCount -= filled.length;
  }

  /** The main word and the cross-words that a play would form, as the board writes them. */
  wordsFormed({ start, step, word }: Run): string[] {
    const cross = ACROSS + DOWN - step;
    const words = [word];
    for (let i = 0, square = start; i < word.length; i++, square += step) {
      if (this.letters[square] !== VACANT) continue;
      let crossWord = word[i]!;
      for (let at = square - cross; this.letters[at]! >= 0; at -= cross) crossWord = this.tileOn(at) + crossWord;
      for (let at = square + cross; this.letters[at]! >= 0; at += cross) crossWord += this.tileOn(at);
      if (crossWord.length > 1) words.push(crossWord);
    }
    return words;
  }

  private tileOn(square: number): string {
    return String.fromCharCode(this.shown[square]!);
  }

  private put(square: number, tile: string): void {
    const letter = this.alphabet.numberOf(tile);
    const value = tile === this.alphabet.faces[letter] ? this.values[letter]! : 0;
    const lasting = this.rules.premiums === 'always' && square !== this.star;
    this.letters[square] = letter;
    this.shown[square] = tile.charCodeAt(0);
    this.standingPoints[square] = lasting ? value * this.letterPremium[square]! : value;
    this.standingPremium[square] = lasting ? this.wordPremium[square]! : 1;
    this.tileCount++;
  }
}
