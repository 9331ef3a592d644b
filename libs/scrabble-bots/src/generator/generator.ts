import type { Board, Rules } from '@wordmill/scrabble';
import { Alphabet } from '../graph/alphabet';
import { bitOf, countBits, END, follow, RARE, type WordGraph } from '../graph/word-graph';
import { CrossChecks } from './cross-checks';
import { ACROSS, DOWN, Grid, SQUARES, VACANT } from './grid';
import type { Rack } from './rack';
import { Scorer, type Search } from './scorer';
import { Field, Stems } from './stems';

/** The most steps that one search takes: about a second. A rack with two blanks takes a fiftieth of it. */
const MAX_STEPS = 20_000_000;
const MAX_STEMS = 1_000_000;

/**
 * Finds every placement of a rack on `grid`, after Appel and Jacobson, "The World's Fastest Scrabble Program" (1988).
 * A play covers an anchor, which is a vacant square beside a tile, and is found from the first anchor that it covers.
 */
export class Generator {
  readonly grid: Grid;
  /** The work of all searches so far, in nodes and placements visited. Unlike time, it is the same on every run. */
  steps = 0;
  private readonly checks = new CrossChecks();
  private readonly stems = new Stems();
  private readonly isAnchor = new Uint8Array(SQUARES);
  private graph!: WordGraph;
  private rack!: Rack;
  private readonly scorer: Scorer;
  private step = ACROSS;
  private stopAt = 0;

  constructor(rules: Rules) {
    this.grid = new Grid(rules, new Alphabet(rules.tiles));
    this.scorer = new Scorer(this.grid, this.checks);
  }

  /** Puts a board on the grid, and says which words earn the book's bonus. */
  load(board: Board, featured: WordGraph): void {
    this.grid.load(board);
    this.scorer.featured = this.grid.rules.bookBonus ? featured : undefined;
  }

  /** Visits each placement once, always in the same order. False if it gave up at `maxSteps` with some unvisited. */
  generate(graph: WordGraph, search: Search, maxSteps = MAX_STEPS): boolean {
    const { grid, checks } = this;
    this.graph = graph;
    this.rack = search.rack;
    this.scorer.search = search;
    this.stopAt = this.steps + maxSteps;
    const anchors = this.findAnchors();
    let longest = 0;
    for (const anchor of anchors) longest = Math.max(longest, this.room(anchor, ACROSS), this.room(anchor, DOWN));
    const stemCount = this.stems.find(graph, search.rack, longest, MAX_STEMS);
    this.steps += stemCount + 2 * grid.squares.length;

    for (const step of [ACROSS, DOWN]) {
      this.step = this.scorer.step = step;
      checks.update(grid, graph, ACROSS + DOWN - step);
      for (const anchor of anchors) {
        if ((checks.allowed[anchor]! & search.rack.playable[search.rack.full]!) === 0) continue;
        if (grid.letters[anchor - step]! >= 0) this.continueTiles(anchor);
        else this.tryStems(anchor);
      }
    }
    return stemCount < MAX_STEMS && this.steps < this.stopAt;
  }

  private findAnchors(): number[] {
    const { letters, squares, star, tileCount } = this.grid;
    const anchors: number[] = [];
    for (const at of squares) {
      const touches =
        letters[at - ACROSS]! >= 0 ||
        letters[at + ACROSS]! >= 0 ||
        letters[at - DOWN]! >= 0 ||
        letters[at + DOWN]! >= 0;
      const isAnchor = letters[at] === VACANT && (tileCount === 0 ? at === star : touches);
      this.isAnchor[at] = isAnchor ? 1 : 0;
      if (isAnchor) anchors.push(at);
    }
    return anchors;
  }

  /** The longest stem that can end on an anchor without covering an earlier one. */
  private room(anchor: number, step: number): number {
    let room = 1;
    for (let at = anchor - step; this.grid.letters[at] === VACANT && this.isAnchor[at] === 0; at -= step) room++;
    return room;
  }

  /** Words that begin with the tiles standing before the anchor. */
  private continueTiles(anchor: number): void {
    const { graph, step } = this;
    const { letters } = this.grid;
    let start = anchor;
    while (letters[start - step]! >= 0) start -= step;
    let node = graph.root;
    for (let at = start; at < anchor; at += step) node = follow(graph, node, letters[at]!);
    this.scorer.start = start;
    this.branch(node, anchor, this.rack.full);
  }

  /** Words that begin with tiles from the rack, the last of them on the anchor. */
  private tryStems(anchor: number): void {
    const { checks, scorer, step } = this;
    const { table, first } = this.stems;
    const { playable } = this.rack;
    const room = this.room(anchor, step);
    const after = anchor + step;
    const standing = this.grid.letters[after]!;
    const sure = standing >= 0 ? bitOf(standing) : END;
    const ifHeld = standing >= 0 ? 0 : checks.allowed[after]!;
    let steps = 0;
    for (let letter = 0; letter < this.grid.values.length && this.steps < this.stopAt; letter++) {
      if ((checks.allowed[anchor]! & bitOf(letter)) === 0 || !checks.fits(anchor, letter)) continue;
      for (
        let stem = first[letter]!;
        stem !== 0 && table[stem + Field.Length]! <= room;
        stem = table[stem + Field.Next]!
      ) {
        steps++;
        const held = table[stem + Field.Held]!;
        if ((table[stem + Field.Onward]! & (sure | (ifHeld & playable[held]!))) === 0) continue;
        let square = after;
        for (let part = stem; part !== 0; part = table[part + Field.Parent]!) {
          square -= step;
          scorer.laid[square] = table[part + Field.Letter]!;
        }
        scorer.start = square;
        this.extend(table[stem + Field.Node]!, after, held);
      }
    }
    this.steps += steps;
  }

  /** Goes on from `square` through any standing tiles, reports a word that ends there, and tries to lengthen it. */
  private extend(from: number, square: number, held: number): void {
    if (++this.steps >= this.stopAt) return;
    const { letters } = this.grid;
    let node = from;
    let at = square;
    for (; letters[at]! >= 0; at += this.step) {
      node = follow(this.graph, node, letters[at]!);
      if (node === 0) return;
    }
    if ((this.graph.cells[node]! & END) !== 0) this.steps += this.scorer.report(at, held);
    this.branch(node, at, held);
  }

  /** Tries each letter that the word, the cross-word and the rack all allow on a square. */
  private branch(node: number, square: number, held: number): void {
    const { cells, labels } = this.graph;
    const { checks, rack } = this;
    const mask = cells[node]!;
    for (let options = mask & checks.allowed[square]! & rack.playable[held]!; options !== 0; options &= options - 1) {
      const bit = options & -options;
      let edge = node + 1 + countBits(mask & (bit - 1));
      for (const last = bit === RARE ? node + labels[node]! : edge; edge <= last; edge++) {
        const letter = labels[edge]!;
        const slot = rack.slotFor(letter, held);
        if (slot === 0 || !checks.fits(square, letter)) continue;
        this.scorer.laid[square] = letter;
        this.extend(cells[edge]!, square + this.step, held ^ slot);
      }
    }
  }
}
