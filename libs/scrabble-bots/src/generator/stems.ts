import { TILE_LIMITS } from '@wordmill/scrabble';
import { countBits, RARE, type WordGraph } from '../graph/word-graph';
import type { Rack } from './rack';

/** Where each of a stem's numbers is. An enum, since the bundler writes its members into the inner loops as literals. */
export enum Field {
  Node,
  Held,
  Length,
  /** The mask of the stem's node. */
  Onward,
  /** The next stem that ends in the same letter, or 0. */
  Next,
  Letter,
  Parent,
}
const FIELDS = 7;

/**
 * Every beginning of a word that a rack can spell, listed by last letter, shortest first. Appel and Jacobson's
 * generator finds these again at each anchor; finding them once a rack gives a DAWG the speed of a GADDAG.
 * A stem is an offset into `table`, and stem 0 is the empty one.
 */
export class Stems {
  table = new Int32Array(FIELDS * 4096);
  /** The first stem that ends in each letter, or 0. */
  readonly first = new Int32Array(TILE_LIMITS.letters);
  private readonly last = new Int32Array(TILE_LIMITS.letters);
  private size = 0;

  /** Finds stems of up to `longest` letters, stopping once it has `most`, and returns how many it found. */
  find({ cells, labels, root }: WordGraph, rack: Rack, longest: number, most: number): number {
    this.first.fill(0);
    this.table[Field.Node] = root;
    this.table[Field.Held] = rack.full;
    this.size = FIELDS;
    for (let stem = 0; stem < this.size && this.size < FIELDS * most; stem += FIELDS) {
      if (this.table[stem + Field.Length] === longest) break;
      if (this.size + FIELDS * TILE_LIMITS.letters > this.table.length) this.grow();
      const node = this.table[stem + Field.Node]!;
      const held = this.table[stem + Field.Held]!;
      const mask = cells[node]!;
      for (let options = mask & rack.playable[held]!; options !== 0; options &= options - 1) {
        const bit = options & -options;
        let edge = node + 1 + countBits(mask & (bit - 1));
        for (const last = bit === RARE ? node + labels[node]! : edge; edge <= last; edge++) {
          const slot = rack.slotFor(labels[edge]!, held);
          if (slot !== 0) this.add(stem, labels[edge]!, cells[edge]!, cells[cells[edge]!]!, held ^ slot);
        }
      }
    }
    return this.size / FIELDS;
  }

  private add(parent: number, letter: number, node: number, onward: number, held: number): void {
    const { table, size: stem } = this;
    table[stem + Field.Node] = node;
    table[stem + Field.Held] = held;
    table[stem + Field.Length] = table[parent + Field.Length]! + 1;
    table[stem + Field.Onward] = onward;
    table[stem + Field.Next] = 0;
    table[stem + Field.Letter] = letter;
    table[stem + Field.Parent] = parent;
    if (this.first[letter] === 0) this.first[letter] = stem;
    else table[this.last[letter]! + Field.Next] = stem;
    this.last[letter] = stem;
    this.size += FIELDS;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.table.length);
    larger.set(this.table);
    this.table = larger;
  }
}
