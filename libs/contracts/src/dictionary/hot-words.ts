/** What the dictionary-service, which writes hot words, and the gateway, which reads them, agree on. */

const LONGEST_CACHED_WORD = 64;

/** Whether a normalised word may be kept in a cache. A longer one is still answered, from the index. */
export function isCacheable(word: string): boolean {
  return word.length <= LONGEST_CACHED_WORD;
}

/** The key of a word in the shared cache, under the id of a version. Its value is `true` or `false`. */
export function hotKey(word: string): string {
  return `word:${word}`;
}

/** The answer that the cache gives for several books, if it settles it. `null` stands for a book that cannot answer. */
export function hotVerdict(cached: readonly (string | null | undefined)[]): boolean | undefined {
  if (cached.includes(null)) return undefined;
  if (cached.includes('true')) return true;
  return cached.every((value) => value === 'false') ? false : undefined;
}

/** The counter of answers by layer. The gateway counts `hot`, and the dictionary-service the rest. */
export const answersMetric = {
  name: 'wordmill_dictionary_answers_total',
  help: 'Words looked up, by the layer that answered.',
  labelNames: ['source'],
} as const;
