/**
 * A set of words as a minimal automaton (a DAWG) over letter numbers.
 *
 * A node is an offset into `cells`. Its first cell is a mask of the letters that leave it, with `END` set where a word
 * ends; the nodes those letters lead to follow in letter order, so a letter's edge is found by counting mask bits.
 * `labels` runs beside `cells` with each node's number of edges and each edge's letter. Node 0 is a dead end.
 */
export type WordGraph = Readonly<{ cells: Int32Array; labels: Uint8Array; root: number }>;

/** Letters from this number on share one mask bit, and are told apart by their labels. */
export const FIRST_RARE = 30;
export const RARE = 1 << FIRST_RARE;
export const END = 1 << 31;
export const ANY_LETTER = ~END;

/** The mask bit of a letter. */
export function bitOf(letter: number): number {
  return letter < FIRST_RARE ? 1 << letter : RARE;
}

/** How many bits are set. */
export function countBits(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The node that a letter leads to, or 0 if no word goes on that way. */
export function follow({ cells, labels }: WordGraph, node: number, letter: number): number {
  const mask = cells[node]!;
  const bit = bitOf(letter);
  if ((mask & bit) === 0) return 0;
  let edge = node + 1 + countBits(mask & (bit - 1));
  if (bit !== RARE) return cells[edge]!;
  for (const last = node + labels[node]!; edge <= last; edge++) if (labels[edge] === letter) return cells[edge]!;
  return 0;
}

/** Whether the letters spell a word of the graph. */
export function holds(graph: WordGraph, letters: Iterable<number>): boolean {
  let node = graph.root;
  for (const letter of letters) node = follow(graph, node, letter);
  return (graph.cells[node]! & END) !== 0;
}
