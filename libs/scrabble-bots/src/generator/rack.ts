import { BLANK, sortTiles } from '@wordmill/scrabble';
import type { Alphabet } from '../graph/alphabet';
import { ANY_LETTER, bitOf } from '../graph/word-graph';

/** A rack whose tiles are the bits of a number, so that whatever is left of it is one integer: the `held` slots. */
export class Rack {
  /** The tiles by slot, sorted. */
  readonly tiles: string;
  /** Every slot. */
  readonly full: number;
  readonly blankSlots: number = 0;
  readonly slotsOf: Int32Array;
  /** For each set of slots, the mask of letters that it can play. */
  readonly playable: Int32Array;

  constructor(tiles: string, alphabet: Alphabet) {
    this.tiles = sortTiles(tiles);
    this.full = (1 << tiles.length) - 1;
    this.slotsOf = new Int32Array(alphabet.faces.length);
    this.playable = new Int32Array(this.full + 1);
    for (let i = 0; i < tiles.length; i++) {
      const slot = 1 << i;
      const letter = alphabet.numberOf(this.tiles[i]!);
      if (this.tiles[i] === BLANK) this.blankSlots |= slot;
      else this.slotsOf[letter]! |= slot;
      const mask = this.tiles[i] === BLANK ? ANY_LETTER : bitOf(letter);
      for (let held = 0; held < slot; held++) this.playable[held | slot] = this.playable[held]! | mask;
    }
  }

  /** The slot that plays a letter: its own tile before a blank, or 0 if neither is held. */
  slotFor(letter: number, held: number): number {
    const slots = this.slotsOf[letter]! & held || this.blankSlots & held;
    return slots & -slots;
  }

  /** The tiles in some slots, sorted. */
  tilesIn(slots: number): string {
    let tiles = '';
    for (let i = 0; i < this.tiles.length; i++) if (slots & (1 << i)) tiles += this.tiles[i]!;
    return tiles;
  }
}
