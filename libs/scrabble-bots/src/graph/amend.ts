import { bitOf, END, type WordGraph } from './word-graph';

/** A word, and whether the graph is to hold it. */
export type Amendment = Readonly<{ letters: readonly number[]; held: boolean }>;

/**
 * A graph with a few words added or taken out; of two amendments to one word the later counts. Nodes are shared between
 * words, so those on an amended path are copied and the rest are kept: far cheaper than compiling again.
 */
export function amend(graph: WordGraph, amendments: readonly Amendment[]): WordGraph {
  if (amendments.length === 0) return graph;
  const added = { cells: [] as number[], labels: [] as number[] };

  const rewrite = (node: number, below: readonly Amendment[], depth: number): number => {
    const edges = new Map<number, number>();
    for (let i = 1; i <= graph.labels[node]!; i++) edges.set(graph.labels[node + i]!, graph.cells[node + i]!);
    let mask = graph.cells[node]! & END;
    const byLetter = new Map<number, Amendment[]>();
    for (const amendment of below) {
      const letter = amendment.letters[depth];
      if (letter === undefined) mask = amendment.held ? END : 0;
      else if (byLetter.has(letter)) byLetter.get(letter)!.push(amendment);
      else byLetter.set(letter, [amendment]);
    }
    for (const [letter, group] of byLetter) edges.set(letter, rewrite(edges.get(letter) ?? 0, group, depth + 1));

    const letters = [...edges.keys()].sort((a, b) => a - b);
    const copy = graph.cells.length + added.cells.length;
    for (const letter of letters) mask |= bitOf(letter);
    added.cells.push(mask, ...letters.map((letter) => edges.get(letter)!));
    added.labels.push(letters.length, ...letters);
    return copy;
  };

  const root = rewrite(graph.root, amendments, 0);
  const cells = new Int32Array(graph.cells.length + added.cells.length);
  const labels = new Uint8Array(cells.length);
  cells.set(graph.cells);
  cells.set(added.cells, graph.cells.length);
  labels.set(graph.labels);
  labels.set(added.labels, graph.labels.length);
  return { cells, labels, root };
}
