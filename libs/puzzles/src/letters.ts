const LETTER = /\P{M}\p{M}*/gu;
const MARK = /\p{M}/u;
/** Below the first combining mark, a letter is one UTF-16 unit. */
const PAST_SIMPLE_LETTERS = /[\u0300-\uffff]/;
const ONLY_LETTERS = /^(?:\p{L}\p{M}*)+$/u;

/** A word's letters. An accent or vowel sign stays with the letter it follows. */
export function lettersOf(word: string): string[] {
  return MARK.test(word) ? (word.match(LETTER) ?? []) : [...word];
}

/** Whether a word is made of letters alone: no digit, apostrophe or space. */
export function isAllLetters(word: string): boolean {
  return ONLY_LETTERS.test(word);
}

/** Whether a word is made of exactly so many letters. It is quick to say no, since it sifts whole vocabularies. */
export function hasLetters(word: string, count: number): boolean {
  if (word.length < count || (word.length > count && !PAST_SIMPLE_LETTERS.test(word))) return false;
  return isAllLetters(word) && lettersOf(word).length === count;
}

/** Whether two words are made of the same letters. */
export function sameLetters(one: string, other: string): boolean {
  return one.length === other.length && lettersOf(one).sort().join('') === lettersOf(other).sort().join('');
}

const LIGATURES: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae', ł: 'l', ø: 'o' };

/** A lower-case word as it is typed on a keyboard without accents: `cœur` is `coeur`. Vowel signs are no accents. */
export function withoutAccents(word: string): string {
  const plain = word.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return plain.normalize('NFC').replace(/[ßœæłø]/g, (letter) => LIGATURES[letter]!);
}
