const FINAL_SIGMA = 0x3c2;
const SIGMA = 0x3c3;

/** The letter at a place in a normalised word, as a code point. Greek's two sigmas are one letter. */
export function letterAt(word: string, at: number): number {
  const letter = word.codePointAt(at)!;
  return letter === FINAL_SIGMA ? SIGMA : letter;
}

/** How many places of a string a letter takes. */
export function widthOf(letter: number): number {
  return letter > 0xffff ? 2 : 1;
}

/** The number of letters (code points) in a word. */
export function lengthOf(word: string): number {
  let length = 0;
  for (let at = 0; at < word.length; at += widthOf(letterAt(word, at))) length++;
  return length;
}

const LETTER = /[\p{L}\p{M}]/u;

/** Whether a blank can stand for this character of a normalised word: not for a digit, an apostrophe or another sign. */
export function isLetter(letter: number): boolean {
  return letter < 0x80 ? letter >= 0x61 && letter <= 0x7a : LETTER.test(String.fromCodePoint(letter));
}
