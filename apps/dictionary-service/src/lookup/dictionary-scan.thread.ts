import { findWords, firstPlaces } from '@wordmill/lexicon';

/** One chunk of a challenge. */
export function scanText(task: Parameters<typeof firstPlaces>): ReturnType<typeof firstPlaces> {
  return firstPlaces(...task);
}

/** One piece of a search of the word finder. */
export function scanVocabulary(task: Parameters<typeof findWords>): ReturnType<typeof findWords> {
  return findWords(...task);
}
