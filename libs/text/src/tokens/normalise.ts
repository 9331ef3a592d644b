/** Goes up whenever a change to the rules would count some text differently. */
export const TOKEN_RULES_VERSION = 1;

const PLAIN = /^[ -~]*$/;
const LIGATURES = /[\ufb00-\ufb06\ufb13-\ufb17]/g;
/** What `İ` is in lower case. */
const DOTTED_I = /i\u0307+/g;
const MARK_PILE = /\p{M}{128}/gu;

// Sorting marks takes quadratic time, so a pile higher than any script has is put in order piece by piece.
function composed(text: string): string {
  if (text.length <= 128) return text.normalize('NFC');
  let [result, from] = ['', 0];
  for (const pile of text.matchAll(MARK_PILE)) {
    const to = pile.index + pile[0].length;
    result += text.slice(from, to).normalize('NFC');
    from = to;
  }
  return result + text.slice(from).normalize('NFC');
}

/** The one spelling under which a word is counted and looked up: NFC, lower case, plain apostrophes, no ligatures. */
export function normaliseWord(word: string): string {
  if (PLAIN.test(word)) return word.toLowerCase();
  const spelt = word
    .replaceAll('\u00ad', '')
    .replaceAll('’', "'")
    .replace(LIGATURES, (ligature) => ligature.normalize('NFKC'));
  const lower = composed(spelt.toLowerCase());
  return lower.includes('\u0307') ? composed(lower.replace(DOTTED_I, 'i')) : lower;
}
