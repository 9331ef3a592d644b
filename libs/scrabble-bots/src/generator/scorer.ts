import { BOARD_SIDE, RACK_SIZE, TILE_LIMITS } from '@wordmill/scrabble';
import { countBits, END, follow, type WordGraph } from '../graph/word-graph';
import type { CrossChecks } from './cross-checks';
import { ACROSS, DOWN, type Grid, SQUARES, VACANT } from './grid';
import type { Rack } from './rack';

/** A placement as the generator comes upon it. It is overwritten by the next, so read it during the visit. */
export interface Sighting {
  readonly start: number;
  readonly step: number;
  readonly score: number;
  /** The part of the score that the book's bonus makes up. */
  readonly bookBonus: number;
  /** The rack's slots that stay. */
  readonly kept: number;
  /** The length of the main word. */
  readonly length: number;
  /** Spells the main word out, which costs more than finding it. */
  word(): string;
}

export type Visitor = (sighting: Sighting) => void;

/** What one search is for. Unless `spareBlanks`, a blank stands only for a letter that the rack has run out of. */
export type Search = Readonly<{ rack: Rack; visit: Visitor; spareBlanks: boolean }>;

/** Room to spell a word of each length. */
const CODES = Array.from({ length: BOARD_SIDE.max + 1 }, (_, length) => Array.from({ length }, () => 0));

/**
 * Turns a word that fits the board into scored placements. The walk through the graph spends a blank only when it must,
 * and the other ways to place the blanks are worked out here, once a word, without walking again.
 */
export class Scorer implements Sighting {
  score = 0;
  bookBonus = 0;
  kept = 0;
  length = 0;
  search!: Search;
  /** The words that earn the book's bonus, if the rules have one. */
  featured: WordGraph | undefined;
  /** The letter that the word in hand puts on each vacant square. */
  readonly laid = new Uint8Array(SQUARES);
  start = 0;
  step = 0;
  private visits = 0;
  private tileCount = 0;
  /** A bit for each new tile that is a blank. */
  private blanks = 0;
  private readonly tileSquares = new Int32Array(RACK_SIZE.max);
  /** How many of each letter the word needs beyond the rack's own. All zero between words. */
  private readonly shortOf = new Uint8Array(TILE_LIMITS.letters);
  private mainPremium = 1;

  constructor(
    private readonly grid: Grid,
    private readonly checks: CrossChecks,
  ) {}

  /** Visits and counts the placements of the word from `start` up to `end`, which left `held` on the rack. */
  report(end: number, held: number): number {
    const { grid, checks, laid, step, search } = this;
    let main = 0;
    let mainPremium = 1;
    let crossWords = 0;
    let tiles = 0;
    for (let square = this.start; square < end; square += step) {
      if (grid.letters[square] === VACANT) {
        const points = grid.values[laid[square]!]! * grid.letterPremium[square]!;
        main += points;
        mainPremium *= grid.wordPremium[square]!;
        crossWords += (checks.points[square]! + points) * checks.premium[square]!;
        this.tileSquares[tiles++] = square;
      } else {
        main += grid.standingPoints[square]!;
        mainPremium *= grid.standingPremium[square]!;
      }
    }
    const earns = this.isFeatured(this.start, end, step);
    if (tiles === 1 && checks.premium[this.tileSquares[0]!] !== 0 && !this.isMainWord(earns)) return 0;
    this.bookBonus = earns ? grid.rules.bookBonus! : 0;
    this.visits = 0;
    this.tileCount = tiles;
    this.mainPremium = mainPremium;
    this.length = (end - this.start) / step;
    const score =
      main * mainPremium + crossWords + this.bookBonus + (tiles === grid.rules.rackSize ? grid.rules.bonus : 0);
    const { blankSlots } = search.rack;
    const spare = search.spareBlanks ? countBits(held & blankSlots) : 0;
    if (spare === 0 && (held & blankSlots) === blankSlots) this.visit(score, held, 0);
    else this.placeBlanks(score, spare);
    return this.visits;
  }

  word(): string {
    const { grid, start, step } = this;
    const codes = CODES[this.length]!;
    for (let i = 0, tile = 0, square = start; i < codes.length; i++, square += step) {
      if (grid.letters[square] !== VACANT) codes[i] = grid.shown[square]!;
      else codes[i] = grid.codes[2 * this.laid[square]! + ((this.blanks >> tile++) & 1)]!;
    }
    return String.fromCharCode(...codes);
  }

  private isFeatured(start: number, end: number, step: number): boolean {
    const { featured, laid } = this;
    if (featured === undefined) return false;
    const { letters } = this.grid;
    let node = featured.root;
    for (let at = start; at < end && node !== 0; at += step) {
      node = follow(featured, node, letters[at] === VACANT ? laid[at]! : letters[at]!);
    }
    return (featured.cells[node]! & END) !== 0;
  }

  /** One tile that forms words both ways is one placement. It runs across, unless only the word down earns the bonus. */
  private isMainWord(earns: boolean): boolean {
    const { letters } = this.grid;
    const cross = ACROSS + DOWN - this.step;
    let start = this.tileSquares[0]!;
    let end = start + cross;
    while (letters[start - cross]! >= 0) start -= cross;
    while (letters[end]! >= 0) end += cross;
    return earns === this.isFeatured(start, end, cross) ? this.step === ACROSS : earns;
  }

  private visit(score: number, kept: number, blanks: number): void {
    this.score = score;
    this.kept = kept;
    this.blanks = blanks;
    this.visits++;
    this.search.visit(this);
  }

  private placeBlanks(score: number, spare: number): void {
    const { shortOf, laid, tileSquares } = this;
    const { slotsOf, full } = this.search.rack;
    for (let tile = 0, held = full; tile < this.tileCount; tile++) {
      const letter = laid[tileSquares[tile]!]!;
      const slots = slotsOf[letter]! & held;
      if (slots === 0) shortOf[letter]!++;
      held ^= slots & -slots;
    }
    this.choose(0, full, spare, 0, score);
    for (let tile = 0; tile < this.tileCount; tile++) shortOf[laid[tileSquares[tile]!]!] = 0;
  }

  /** Plays each new tile from `tile` on as itself and as a blank, wherever the rest can still be played. */
  private choose(tile: number, held: number, spare: number, blanks: number, score: number): void {
    if (tile === this.tileCount) {
      this.visit(score, held, blanks);
      return;
    }
    const { grid, shortOf } = this;
    const { slotsOf, blankSlots } = this.search.rack;
    const square = this.tileSquares[tile]!;
    const letter = this.laid[square]!;
    const own = slotsOf[letter]! & held;
    if (own !== 0) this.choose(tile + 1, held ^ (own & -own), spare, blanks, score);

    const needed = shortOf[letter]! > 0 ? 1 : 0;
    if (needed === 0 && spare === 0) return;
    const blank = blankSlots & held;
    const lost = grid.values[letter]! * grid.letterPremium[square]! * (this.mainPremium + this.checks.premium[square]!);
    shortOf[letter]! -= needed;
    this.choose(tile + 1, held ^ (blank & -blank), spare - 1 + needed, blanks | (1 << tile), score - lost);
    shortOf[letter]! += needed;
  }
}
