const LETTER = /\P{M}\p{M}*/gu;
const MARK = /\p{M}/u;
const ONLY_LETTERS = /^(?:\p{L}\p{M}*)+$/u;

/** A word's letters. An accent or vowel sign stays with the letter it follows. */
export function lettersOf(word: string): string[] {
  return MARK.test(word) ? (word.match(LETTER) ?? []) : [...word];
}

/** Whether a word is made of letters alone: no digit, apostrophe or space. */
export function isAllLetters(word: string): boolean {
  return ONLY_LETTERS.test(word);
}

/** Whether two words are made of the same letters. */
export function sameLetters(one: string, other: string): boolean {
  return one.length === other.length && lettersOf(one).sort().join('') === lettersOf(other).sort().join('');
}
