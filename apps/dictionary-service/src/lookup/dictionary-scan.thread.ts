import { firstPlaces } from '@wordmill/books';
import { findWords } from '@wordmill/lexicon';
import { serveTasks } from '@wordmill/platform/tasks';

const steps = {
  /** One chunk of a challenge. */
  scanText: (input: Parameters<typeof firstPlaces>) => firstPlaces(...input),
  /** One piece of a search of the word finder. */
  scanVocabulary: (input: Parameters<typeof findWords>) => findWords(...input),
};

export type ScanSteps = typeof steps;
export const run = serveTasks(steps);
