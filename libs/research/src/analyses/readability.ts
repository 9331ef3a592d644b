import { rounded } from '../tables/table';

export type Readability = Readonly<Record<'fleschReadingEase' | 'fleschKincaidGrade' | 'colemanLiau', number | null>>;

type Counts = Readonly<Record<'tokens' | 'sentences' | 'letters' | 'syllables', number>>;

/** Longer than any English word; the rules' cost grows faster than a word does. */
const LONGEST_WORD = 64;
const MOST_REMEMBERED = 200_000;

// The books of a corpus share most of their words.
const remembered = new Map<string, number>();

export function isEnglish(language: string | undefined): boolean {
  return /^en(?:$|[-_])/i.test(language ?? '');
}

/** Estimates an English word's syllables from its spelling. A number counts as one. */
export async function syllableCounter(): Promise<(word: string) => number> {
  const { default: syllable } = await import('syllable');
  return (word) => {
    let count = remembered.get(word);
    if (count === undefined) {
      if (remembered.size === MOST_REMEMBERED) remembered.clear();
      count = Math.max(1, syllable(word.slice(0, LONGEST_WORD)));
      if (word.length <= LONGEST_WORD) remembered.set(word, count);
    }
    return count;
  };
}

/** The published formulas, for English counts; `null` without them. */
export function readabilityOf(counts: Counts | undefined): Readability {
  if (!counts?.tokens || !counts.sentences) {
    return { fleschReadingEase: null, fleschKincaidGrade: null, colemanLiau: null };
  }
  const { tokens, sentences, letters, syllables } = counts;
  return {
    fleschReadingEase: rounded(206.835 - (1.015 * tokens) / sentences - (84.6 * syllables) / tokens, 2),
    fleschKincaidGrade: rounded((0.39 * tokens) / sentences + (11.8 * syllables) / tokens - 15.59, 2),
    colemanLiau: rounded((5.88 * letters) / tokens - (29.6 * sentences) / tokens - 15.8, 2),
  };
}
