import { knowledgeOf, patternTest } from '@wordmill/lexicon';
import { normaliseWord } from '@wordmill/text';
import type { WordRange } from '../index/segment';

/** How closely a word of a book has to agree with a word of a search. */
export type Matching = Readonly<{ match: 'word' | 'family'; case: 'ignore' | 'exact'; accents: 'exact' | 'ignore' }>;

/** The words that can stand at one place of a phrase: those in the ranges that pass the test, if there is one.
 * `words` lists them, where they are known without a book. */
export type Step = Readonly<{
  ranges: readonly WordRange[];
  test?: (word: string) => boolean;
  words?: readonly string[];
}>;

const WILDCARD = /[*?]/;
const ASCII = /^[ -~]*$/;
const BEYOND_ASCII: WordRange = { low: Uint8Array.of(0x80), high: Uint8Array.of(0xff) };

/** Letters that Unicode does not take apart, though a keyboard without them does. */
const SPELT_OUT: Readonly<Record<string, string>> = {
  œ: 'oe',
  Œ: 'Oe',
  æ: 'ae',
  Æ: 'Ae',
  ß: 'ss',
  ø: 'o',
  Ø: 'O',
  ł: 'l',
  Ł: 'L',
  đ: 'd',
  Đ: 'D',
  ı: 'i',
};
const UNDIVIDED = new RegExp(`[${Object.keys(SPELT_OUT).join('')}]`, 'g');
// Only the accents of European alphabets: the marks of Indian scripts are vowels, and й is a letter of its own.
const ACCENT = /(?<![иИ])[\u0300-\u036f]/g;

/** A word without its accents and ligatures: `cœur` is `coeur`, and `daß` is `dass`. */
export function withoutAccents(word: string): string {
  if (ASCII.test(word)) return word;
  return word
    .normalize('NFD')
    .replace(ACCENT, '')
    .replace(UNDIVIDED, (letter) => SPELT_OUT[letter]!)
    .normalize('NFC');
}

/** A token as it is counted, but for its capitals, and without what is not a letter. */
function withCapitals(written: string): string {
  const letters = written.normalize('NFC').match(/[\p{L}\p{N}*?]\p{M}*/gu) ?? [];
  return letters
    .map((letter) => (/^[\p{Lu}\p{Lt}]/u.test(letter) ? normaliseWord(letter).toUpperCase() : normaliseWord(letter)))
    .join('');
}

function beginningWith(prefix: string): WordRange {
  const low = Buffer.from(prefix);
  return { low, high: Buffer.concat([low, BEYOND_ASCII.high]) };
}

function exactly(word: string): WordRange {
  const bytes = Buffer.from(word);
  return { low: bytes, high: bytes };
}

const testOf = (pattern: string): ((word: string) => boolean) =>
  WILDCARD.test(pattern) ? patternTest(pattern) : (word) => word === pattern;

function looseStep(forms: readonly string[]): Step {
  const plain = forms.map(withoutAccents);
  const tests = plain.map(testOf);
  // Without its accents a word begins with the same letter, unless it began with an accented one.
  const initials = new Set(plain.map((form) => (WILDCARD.test(form.charAt(0)) ? '' : form.charAt(0))));
  const ranges = initials.has('')
    ? [beginningWith('')]
    : [
        ...[...initials]
          .filter((initial) => ASCII.test(initial))
          .sort()
          .map(beginningWith),
        BEYOND_ASCII,
      ];
  return { ranges, test: (word) => tests.some((test) => test(withoutAccents(word))) };
}

/** The words that a word of a search stands for. A word with a wildcard has no family. */
export function stepFor(pattern: string, language: string | undefined, { match, accents }: Matching): Step {
  const isWild = WILDCARD.test(pattern);
  const family = match === 'family' && !isWild ? knowledgeOf(language)?.familyOf(pattern) : undefined;
  const forms = [...new Set([pattern, ...(family ?? [])])];
  if (accents === 'ignore') return looseStep(forms);
  if (!isWild) return { ranges: forms.map(exactly).sort((a, b) => Buffer.compare(a.low, b.low)), words: forms };
  const [prefix = ''] = pattern.split(WILDCARD);
  return { ranges: [beginningWith(prefix)], test: pattern === `${prefix}*` ? undefined : patternTest(pattern) };
}

/** Whether a token, as the book writes it, has the capitals that were typed. In a family only the first letter can tell. */
export function capitalsTest(typed: string, { match, accents }: Matching): (written: string) => boolean {
  const spelt = (word: string): string =>
    accents === 'ignore' ? withoutAccents(withCapitals(word)) : withCapitals(word);
  const isCapital = (word: string): boolean => /^[\p{Lu}\p{Lt}]/u.test(word);
  if (match === 'family' && !WILDCARD.test(typed)) return (written) => isCapital(written) === isCapital(typed);
  const test = testOf(spelt(typed));
  return (written) => written === typed || test(spelt(written));
}
