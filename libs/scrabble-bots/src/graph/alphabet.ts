import { alphabetOf, blankFor, BOARD_SIDE, type TileLanguage, type TileSet, tilesOfWord } from '@wordmill/scrabble';

/** The letters of a tile set, numbered from 0 in code-point order. */
export class Alphabet {
  readonly faces: readonly string[];
  /** How a blank that stands for each letter is written. */
  readonly blanks: readonly string[];
  /** Where `spell` leaves its letter numbers. */
  readonly spelling = new Uint8Array(BOARD_SIDE.max);
  private readonly numbers = new Map<string, number>();
  /** Letter numbers by lower-case character code, or -1: a whole word list passes through this. */
  private readonly byCode: Int8Array;
  /** Whether a word's tiles depend on more than its letters one by one, as with σ and ς, É as E, or CH. */
  private readonly isIrregular: boolean;

  constructor(
    private readonly tiles: TileSet,
    private readonly language?: TileLanguage,
  ) {
    this.faces = alphabetOf(tiles);
    this.blanks = this.faces.map((face) => blankFor(face, tiles));
    this.isIrregular = 'Σ' in tiles || language !== undefined;
    this.byCode = new Int8Array(1 + Math.max(...this.blanks.map((blank) => blank.charCodeAt(0)))).fill(-1);
    for (const [letter, blank] of this.blanks.entries()) {
      this.numbers.set(this.faces[letter]!, letter).set(blank, letter);
      this.byCode[blank.charCodeAt(0)] = letter;
    }
  }

  /** The number of a tile or of a played blank, or -1 if it is no letter of the set. */
  numberOf(tile: string): number {
    return this.numbers.get(tile) ?? -1;
  }

  numbersOf(tiles: string): number[] {
    return [...tiles].map((tile) => this.numberOf(tile));
  }

  /** Writes a book's word into `spelling` and returns its length, or 0 if no board could hold it as a word. */
  spell(word: string): number {
    if (word.length < 2 || word.length > BOARD_SIDE.max) return 0;
    if (this.isIrregular) return this.spellFaces(tilesOfWord(word, this.tiles, this.language) ?? '');
    const { byCode, spelling } = this;
    for (let i = 0; i < word.length; i++) {
      const code = word.charCodeAt(i);
      const letter = code < byCode.length ? byCode[code]! : -1;
      if (letter < 0) return 0;
      spelling[i] = letter;
    }
    return word.length;
  }

  private spellFaces(faces: string): number {
    if (faces.length < 2 || faces.length > BOARD_SIDE.max) return 0;
    for (let i = 0; i < faces.length; i++) this.spelling[i] = this.numberOf(faces[i]!);
    return faces.length;
  }
}
