/** Two nodes of a tree joined, at a distance, into one of `size` leaves. Of n leaves, join i makes node n + i. */
export type Join = Readonly<{ left: number; right: number; distance: number; size: number }>;

/** Two clusters, each named by one of its leaves. */
type Pair = Readonly<{ one: number; other: number; distance: number }>;

/** Follows nearest neighbours until two are each other's, which takes quadratic time in all (Murtagh, 1983). */
function pairsOf(distances: readonly Float64Array[]): Pair[] {
  const sizes = distances.map(() => 1);
  const [pairs, chain] = [[] as Pair[], [] as number[]];
  while (pairs.length < distances.length - 1) {
    if (chain.length === 0) chain.push(sizes.findIndex((size) => size > 0));
    const [one, previous] = [chain.at(-1)!, chain.at(-2)];
    const row = distances[one]!;
    // The previous one wins a tie, or the chain could go round for ever.
    let other = previous ?? -1;
    for (let i = 0; i < sizes.length; i++) {
      if (sizes[i]! > 0 && i !== one && (other < 0 || row[i]! < row[other]!)) other = i;
    }
    if (other !== previous) {
      chain.push(other);
      continue;
    }
    chain.length -= 2;
    const [distance, a, b] = [row[other]!, sizes[one]!, sizes[other]!];
    pairs.push({ one, other, distance });
    [sizes[one], sizes[other]] = [0, a + b];
    sizes.forEach((c, i) => {
      if (c === 0 || i === other) return;
      const squares = (a + c) * row[i]! ** 2 + (b + c) * distances[other]![i]! ** 2 - c * distance ** 2;
      distances[other]![i] = distances[i]![other] = Math.sqrt(Math.max(0, squares) / (a + b + c));
    });
  }
  return pairs;
}

/** Ward's clustering of a square table of distances, the nearest join first. It writes over the table. */
export function wardTree(distances: readonly Float64Array[]): Join[] {
  const [parents, sizes] = [distances.map((_, leaf) => leaf), distances.map(() => 1)];
  const rootOf = (leaf: number): number => {
    let node = leaf;
    while (parents[node] !== node) node = parents[node]!;
    return node;
  };
  return pairsOf(distances)
    .sort((a, b) => a.distance - b.distance)
    .map(({ one, other, distance }) => {
      const [a, b] = [rootOf(one), rootOf(other)];
      const size = sizes[a]! + sizes[b]!;
      parents[a] = parents[b] = parents.length;
      parents.push(parents.length);
      sizes.push(size);
      return { left: Math.min(a, b), right: Math.max(a, b), distance, size };
    });
}
