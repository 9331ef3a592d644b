import type { TextSource } from '@wordmill/text';
import { isCommonWord } from '../english/commonness';
import { isEnglishWord } from '../english/english';
import { isProperAdjective, properNounOf } from '../english/english-knowledge';
import { isSlur } from '../english/slurs';
import { type Casing, type Casings, readCasings } from './casing';
import { ABBREVIATIONS, NOT_NAMES, oneLetterWords, RANKS } from './cues';
import { primaryLanguage } from './knowledge';
import { type BookName, type CaseBasis, type WordKind, WordKinds } from './word-kinds';

type Setting = Readonly<{ basis: CaseBasis; language: string; isEnglish: boolean; tokens: number }>;
/** A word that is only ever a name here, or one that is an ordinary word too. */
type Naming = 'only' | 'also' | undefined;

const ROMAN = /^(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;
/** Numerals that are words in lower case in some language: French "dix", Italian "di", Spanish "vi". */
const WORDLIKE_NUMERAL = /^(?:[cdlmv]i|[dm]ix|div|liv|mil)$/;
const CASED = /\p{Ll}/u;
const CAPITALISES_NOUNS = new Set(['de', 'lb']);
/** In a text shorter than this, one use is all the evidence that there can be. */
const SHORT_TEXT = 3000;

function basisOf({ words, tokens, lines }: Casings, language: string): CaseBasis {
  let [cased, lower] = [0, 0];
  for (const each of words) {
    if (!CASED.test(each.word)) continue;
    cased += each.count;
    lower += each.lower;
  }
  const lettered = words.reduce((sum, { word, count }) => sum + (/\p{L}/u.test(word) ? count : 0), 0);
  if (2 * cased < lettered) return 'caseless';
  if (lines > 2 && tokens < 1.5 * lines) return 'list';
  const upper = words.reduce((sum, each) => sum + each.upper, 0);
  if (upper > 0.9 * cased || lower === cased) return 'one-case';
  return CAPITALISES_NOUNS.has(language) ? 'capitalised-nouns' : 'case';
}

function isNumeral({ word, count, lower, upper }: Casing, { basis, isEnglish }: Setting): boolean {
  if (word.length < 2 || !ROMAN.test(word)) return false;
  if (!WORDLIKE_NUMERAL.test(word) && !(basis === 'list' && isEnglishWord(word))) return true;
  if (isEnglish && word === 'mix') return false;
  return basis !== 'list' && basis !== 'one-case' && upper > count / 2 && (isEnglish || lower === 0);
}

function isStrayLetter({ word, lower, dotted }: Casing, { language, tokens }: Setting): boolean {
  if (!/^\p{Ll}\p{M}*$/u.test(word)) return false;
  return !(oneLetterWords(language)?.has(word) ?? lower - dotted > tokens / 2000);
}

function isAbbreviation(casing: Casing, { basis, isEnglish }: Setting): boolean {
  const { word, count, upper, upperInProse, dotted, dottedInside } = casing;
  if (word.length < 2 || !CASED.test(word)) return false;
  if (basis === 'list') return ABBREVIATIONS.has(word) && !isEnglishWord(word);
  if (ABBREVIATIONS.has(word)) return true;
  const isKnown = (): boolean => isEnglish && isEnglishWord(word) && isCommonWord(word, 50);
  if (word.length <= 6 && dotted === count && dottedInside > 0 && 2 * dottedInside >= count) return !isKnown();
  if (word.length <= 6 && upper === count && upperInProse > 0)
    return isEnglish ? word !== 'ok' && !isKnown() : count > 1;
  if (!isEnglish || !/^[a-z]{2,5}$/.test(word) || isEnglishWord(word)) return false;
  return !/[aeiouy]/.test(word) || (dotted === count && word.length <= 4 && (count > 1 || casing.capital === 0));
}

/** By the capitals that nothing else explains. */
function namingByCase(casing: Casing, { isEnglish, tokens }: Setting): Naming {
  const { word, count, lower, upper, capital, bare, introduced } = casing;
  const isOrdinary = isEnglish && isCommonWord(word, 50);
  const enough = tokens < SHORT_TEXT ? 1 : 2;
  if (capital === 0) {
    // Met only where any word has a capital, as the speakers of a play are.
    const isUnknown = isEnglish && !isOrdinary && !word.includes("'") && (count > 2 || !isEnglishWord(word));
    return lower === 0 && isUnknown && (count > upper || count > 2) ? 'only' : undefined;
  }
  if (lower === 0) return !isOrdinary || capital >= enough || introduced > 0 ? 'only' : undefined;
  if (!isOrdinary && capital > 20 * lower) return 'only';
  const isUsedAsName =
    bare >= enough &&
    10 * bare >= lower &&
    2 * bare >= capital &&
    (introduced > 0 || tokens < SHORT_TEXT || bare > lower / 4);
  return isUsedAsName || introduced > 1 + lower / 100 || capital > 5 * lower ? 'also' : undefined;
}

function namingOf(casing: Casing, setting: Setting): Naming {
  const { word, count, lower, upper, capital, determined, introduced } = casing;
  const isUnknown = (): boolean => setting.isEnglish && !word.includes("'") && !isCommonWord(word, 70);
  switch (setting.basis) {
    case 'case':
      return namingByCase(casing, setting);
    case 'capitalised-nouns': {
      // A noun soon meets an article, and a name does not.
      const isBare = determined <= capital / 6 && (introduced > 0 || (determined === 0 && capital >= 5));
      return lower === 0 && (isBare || introduced > count / 2) ? 'only' : undefined;
    }
    case 'list':
      return lower === 0 && upper === 0 && isUnknown() && !isEnglishWord(word) ? 'only' : undefined;
    case 'one-case':
      if (isUnknown()) return introduced > 0 || (count > 1 && !isEnglishWord(word)) ? 'only' : undefined;
      return introduced > Math.max(1, count / 2) ? 'also' : undefined;
    case 'caseless':
      return word.length > 1 && introduced >= 5 && introduced > count / 8 ? 'also' : undefined;
  }
}

/** Days, months, ranks and peoples have capitals too, unless this book has a Mr. March or a Christian who often acts. */
function isOtherProperWord({ word, count, capital, bare, introduced, determined }: Casing): boolean {
  if (/'(?:ll|d|ve|am)$/.test(word)) return true;
  if (introduced > count / 4) return false;
  const noun = properNounOf(word);
  if (NOT_NAMES.has(word) || (noun === 'people' && bare <= count / 3) || (RANKS.has(word) && introduced === 0))
    return true;
  // "The League" and "the Assizes" are things, however grand.
  const isThing = (isCommonWord(word, 50) && noun !== 'place') || isSlur(word);
  if (isThing && introduced === 0 && determined > 0 && bare <= capital / 4) return true;
  return isProperAdjective(word) && !(noun === 'place' && determined > count / 2) && (bare < 20 || bare < 0.6 * count);
}

function nameOf(
  { word, count, lower, first, firstCapital, written }: Casing,
  naming: Naming,
  basis: CaseBasis,
): BookName {
  const byCase = naming === 'also' && basis === 'case';
  return {
    word,
    written: written ?? word.replace(/^./u, (letter) => letter.toUpperCase()),
    count: byCase ? count - lower : count,
    offset: byCase ? firstCapital : first,
    alsoWord: naming === 'also',
    share: byCase ? 1 - lower / count : 1,
  };
}

/** Tells a text's names, Roman numerals, abbreviations and stray letters from its words, by how it writes them. */
export async function findWordKinds(text: TextSource, tag?: string): Promise<WordKinds> {
  const casings = await readCasings(text, tag);
  const language = primaryLanguage(tag);
  const basis = basisOf(casings, language);
  const setting = { basis, language, isEnglish: language === 'en', tokens: casings.tokens };
  const marked = new Map<string, WordKind>();
  const names = new Map<string, BookName>();
  for (const casing of casings.words) {
    const { word } = casing;
    if (isStrayLetter(casing, setting)) marked.set(word, 'letter');
    else if (isNumeral(casing, setting)) marked.set(word, 'numeral');
    else if (isAbbreviation(casing, setting)) marked.set(word, 'abbreviation');
    else if (word.length > 1 && !casing.isTitle && !casing.isDeterminer && !/^i'|'$|\p{N}/u.test(word)) {
      const naming = namingOf(casing, setting);
      if (naming === 'only') marked.set(word, 'name');
      if (naming && !(setting.isEnglish && isOtherProperWord(casing))) names.set(word, nameOf(casing, naming, basis));
    }
  }
  const tokens = new Set(casings.words.map(({ word }) => word));
  const listed = [...names.values()].filter(({ word }) => !(word.endsWith("'s") && tokens.has(word.slice(0, -2))));
  return new WordKinds(
    basis,
    marked,
    listed.sort((a, b) => b.count - a.count || a.offset - b.offset),
  );
}
