import { ok, type Result } from '@wordmill/kernel';
import { patternTest } from '@wordmill/lexicon';
import type { Corpus, Place } from '../corpus/corpus';
import type { Section } from '../corpus/section';
import { parseQuery, type Phrase, type QueryRefusal } from './query';

/** Whether the words of a phrase must stand in one sentence. */
export type Within = 'sentence' | 'text';

/** Visits the hits that begin among a section's own tokens, or from token `from` up to `to`, in order. */
export type Search = (place: Place, visit: (at: number, length: number) => void, from?: number, to?: number) => void;

/** Which words can begin a hit in a section, and how many tokens a hit at such a word has; 0 if it is none. */
type Finder = Readonly<{ first: Uint8Array; lengthAt(at: number): number }>;
type Matcher = (section: Section) => Finder | undefined;

/** Marks the numbers of the words that pass a test. */
export function maskOf(words: readonly string[], test: (word: string) => boolean): Uint8Array {
  const mask = new Uint8Array(words.length);
  for (let id = 0; id < words.length; id++) if (test(words[id]!)) mask[id] = 1;
  return mask;
}

function stepsMatcher(steps: readonly string[]): Matcher {
  const tests = steps.map((step) => (/[*?]/.test(step) ? patternTest(step) : (word: string) => word === step));
  return ({ words, ids }) => {
    const masks = tests.map((test) => maskOf(words, test));
    if (!masks.every((mask) => mask.includes(1))) return undefined;
    const lengthAt = (at: number): number => {
      if (at + masks.length > ids.length) return 0;
      for (let step = 1; step < masks.length; step++) if (!masks[step]![ids[at + step]!]) return 0;
      return masks.length;
    };
    return { first: masks[0]!, lengthAt };
  };
}

function unbrokenMatcher(letters: string): Matcher {
  return ({ words, ids }) => ({
    first: maskOf(words, (word) => letters.startsWith(word)),
    lengthAt(at) {
      let [next, matched] = [at, 0];
      for (; matched < letters.length; next++) {
        const word = next < ids.length ? words[ids[next]!]! : undefined;
        if (word === undefined || !letters.startsWith(word, matched)) return 0;
        matched += word.length;
      }
      return next - at;
    },
  });
}

function matcherOf({ steps, unbroken }: Phrase): Matcher {
  return unbroken === undefined ? stepsMatcher(steps) : unbrokenMatcher(unbroken);
}

/** Whether `length` tokens from `at` stand in one sentence. */
export function inOneSentence({ opens }: Section, at: number, length: number): boolean {
  for (let next = at + 1; next < at + length; next++) if (opens[next]) return false;
  return true;
}

/**
 * Prepares a query for each language of a corpus. Hits may overlap; where several alternatives begin at one token,
 * the longest is the hit.
 */
export function searchFor(query: string, corpus: Corpus, within: Within): Result<Search, QueryRefusal> {
  const matchers = new Map<string | undefined, Matcher[]>();
  for (const language of new Set(corpus.map((book) => book.language))) {
    const phrases = parseQuery(query, language);
    if (!phrases.ok) return phrases;
    matchers.set(language, phrases.value.map(matcherOf));
  }
  return ok(({ section, book }, visit, from = section.from, to = section.to) => {
    const finders = matchers.get(book.language)!.flatMap((matcher) => matcher(section) ?? []);
    if (finders.length === 0) return;
    const { ids } = section;
    const first = finders[0]!.first.map((_, id) => Number(finders.some((finder) => finder.first[id])));
    for (let at = from; at < to; at++) {
      if (!first[ids[at]!]) continue;
      let longest = 0;
      for (const finder of finders) {
        const length = finder.first[ids[at]!] ? finder.lengthAt(at) : 0;
        if (length > longest && (within === 'text' || inOneSentence(section, at, length))) longest = length;
      }
      if (longest > 0) visit(at, longest);
    }
  });
}
