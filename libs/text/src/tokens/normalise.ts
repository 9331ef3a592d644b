import { APOSTROPHES } from '../characters';
import { unbroken } from './bridges';

/** Goes up whenever a change to the rules would count some text differently. */
export const TOKEN_RULES_VERSION = 2;

const PLAIN = /^[ -~]*$/;
/** Nothing but its case and its apostrophes can differ from the normal spelling in a word of these. */
const SIMPLE = /^[ -~À-įĲ-ľŁ-žЀ-ӿ’\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff]*$/;
const APOSTROPHE = new RegExp(`[${APOSTROPHES}]`, 'g');
/** Soft hyphens, word joiners, direction marks, variation selectors, the Arabic tatweel and Armenian's marks of tone. */
const UNREAD = /[\u00ad\u200e\u200f\u2060\u0640\u055b\u055c\u055e]|\p{Variation_Selector}/gu;
/** Persian spells with the non-joiner and Sinhala with the joiner. Elsewhere they only shape letters. */
const SHAPING = /(?<![\u0620-\u06d5])\u200c|(?<!\u0dca)\u200d|[\u200c\u200d](?!\p{L})/gu;
/** Long s, ligatures, Arabic letters' positional forms, and full-width and half-width forms. */
const SHAPES =
  /[ſẛ\ufb00-\ufb06\ufb13-\ufb17\ufb50-\ufbb1\ufbd3-\ufbff\ufe80-\ufefc０-９Ａ-Ｚａ-ｚ\uff66-\uff9f]|[ŀĿ](?=l)/gi;
/** The vowel points and accents of Hebrew, Arabic and Syriac. */
const POINTS =
  /(?=\p{M})[\u0591-\u05c7\u0610-\u061a\u064b-\u0652\u0656-\u065f\u0670\u06d6-\u06ed\u0730-\u074a\ufb1e]/gu;
/** Stress on a Cyrillic vowel, and the dot that `İ` keeps in lower case. */
const SPARE_MARKS = /(?<=[аеёиоуыэюяъєії])[\u0300\u0301]+|(?<=i)\u0307+/g;
const GERSHAYIM = /(?<=[א-ת])"(?=[א-ת])/g;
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

/** The one spelling under which a word is counted and looked up: in NFC and lower case, without what is optional. */
export function normaliseWord(word: string): string {
  if (PLAIN.test(word)) return word.toLowerCase();
  if (SIMPLE.test(word)) return composed(word.replaceAll('’', "'").toLowerCase());
  const spelt = unbroken(word)
    .replace(UNREAD, '')
    .replace(APOSTROPHE, "'")
    .replace(SHAPES, (shape) => shape.normalize('NFKC'));
  const lower = composed(spelt.toLowerCase());
  const bare = lower
    .replace(POINTS, '')
    .replace(SHAPING, '')
    .replace(SPARE_MARKS, '')
    .replace(GERSHAYIM, '״')
    .replaceAll('ٱ', 'ا');
  return bare === lower ? lower : normaliseWord(bare);
}
