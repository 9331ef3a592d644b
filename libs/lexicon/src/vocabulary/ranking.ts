/**
 * Word numbers by falling count, ties in their given order. Nearly all counts are small and take a counting sort;
 * the few above the number of words (or above 65,535) are sorted by comparison.
 */
export function rankByCount(counts: ArrayLike<number>): Uint32Array {
  const buckets = Math.min(counts.length + 1, 1 << 16);
  const next = new Uint32Array(buckets);
  const frequent: number[] = [];
  for (let word = 0; word < counts.length; word++) {
    const count = counts[word]!;
    if (count < buckets) next[count]!++;
    else frequent.push(word);
  }

  const ranking = new Uint32Array(counts.length);
  ranking.set(frequent.sort((a, b) => counts[b]! - counts[a]! || a - b));
  for (let count = buckets - 1, rank = frequent.length; count >= 0; count--) {
    const words = next[count]!;
    next[count] = rank;
    rank += words;
  }
  for (let word = 0; word < counts.length; word++) {
    const count = counts[word]!;
    if (count < buckets) ranking[next[count]!++] = word;
  }
  return ranking;
}
