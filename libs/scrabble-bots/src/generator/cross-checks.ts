import { ANY_LETTER, bitOf, END, FIRST_RARE, follow, type WordGraph } from '../graph/word-graph';
import { type Grid, SQUARES, VACANT } from './grid';

/** For plays in one direction: which letters each vacant square takes, and what the cross-word there is worth. */
export class CrossChecks {
  /** A mask of letters; 0 on a wall. */
  readonly allowed = new Int32Array(SQUARES);
  /** Which of the letters that share the rare bit are meant. */
  private readonly allowedRare = new Int32Array(SQUARES);
  /** The points of the cross-word's standing tiles. */
  readonly points = new Int32Array(SQUARES);
  /** What the cross-word is multiplied by; 0 where a tile forms none. */
  readonly premium = new Float64Array(SQUARES);

  /** `cross` is the step along the cross-words. */
  update(grid: Grid, graph: WordGraph, cross: number): void {
    const { letters } = grid;
    for (const square of grid.squares) {
      if (letters[square] !== VACANT) continue;
      if (letters[square - cross]! >= 0 || letters[square + cross]! >= 0) {
        this.check(grid, graph, square, cross);
      } else {
        this.allowed[square] = ANY_LETTER;
        this.allowedRare[square] = -1;
        this.premium[square] = 0;
      }
    }
  }

  /** Whether a letter whose bit is in `allowed` really fits. */
  fits(square: number, letter: number): boolean {
    return letter < FIRST_RARE || ((this.allowedRare[square]! >>> (letter - FIRST_RARE)) & 1) === 1;
  }

  private check(grid: Grid, graph: WordGraph, square: number, cross: number): void {
    const { letters, standingPoints, standingPremium } = grid;
    let first = square;
    while (letters[first - cross]! >= 0) first -= cross;
    let node = graph.root;
    let points = 0;
    let premium = grid.wordPremium[square]!;
    for (let at = first; at === square || letters[at]! >= 0; at += cross) {
      if (at === square) continue;
      if (at < square) node = follow(graph, node, letters[at]!);
      points += standingPoints[at]!;
      premium *= standingPremium[at]!;
    }
    let allowed = 0;
    let allowedRare = 0;
    for (let edge = node + graph.labels[node]!; edge > node; edge--) {
      let end = graph.cells[edge]!;
      for (let at = square + cross; end !== 0 && letters[at]! >= 0; at += cross) end = follow(graph, end, letters[at]!);
      if ((graph.cells[end]! & END) === 0) continue;
      const letter = graph.labels[edge]!;
      allowed |= bitOf(letter);
      if (letter >= FIRST_RARE) allowedRare |= 1 << (letter - FIRST_RARE);
    }
    this.allowed[square] = allowed;
    this.allowedRare[square] = allowedRare;
    this.points[square] = points;
    this.premium[square] = premium;
  }
}
