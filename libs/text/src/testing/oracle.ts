import { isBrokenWord } from '../tokens/broken-words';

const LETTER = String.raw`(?![¹²])[\p{L}\p{N}]`;
const INSIDE = String.raw`${LETTER}|\p{M}|'(?=${LETTER})|(?<=[lL])·(?=[lL])`;
const TOKEN = new RegExp(`${LETTER}(?:${INSIDE})*[¹²]*`, 'gu');
const CASED = String.raw`[\p{Ll}\p{Lu}][\p{Ll}\p{Lu}\p{M}]{0,29}`;
const LINE_END = new RegExp(
  String.raw`(?<=(-?)(${CASED}))([-\u00ad]) {0,2}(?:\r\n?|\n)[ \t]*(?=(${CASED})(-\p{L})?)`,
  'gu',
);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const ELIDED = /^(?:[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)'/;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

const spelt = (text: string) =>
  text
    .replace(LINE_END, (end, chain: string, before: string, hyphen: string, after: string, more?: string) =>
      hyphen !== '-' || isBrokenWord(before, after, chain !== '' || more !== undefined) ? '' : end,
    )
    .replaceAll('\u00ad', '')
    .replace(/[’ʼ]/g, "'")
    .replace(/[ﬀ-ﬆſＡ-Ｚ]/g, (shape) => shape.normalize('NFKC'));

const lowered = (token: string) =>
  token
    .toLowerCase()
    .normalize('NFC')
    .replace(/(?<=i)\u0307+|(?<=[аеиоуыя])\u0301+|[\u05b8\u05b9\u05c1]/g, '')
    .normalize('NFC');

/** Raised digits stay only as an exponent. */
const unmarked = (token: string) => (/^(?:[b-hj-zα-ω]|\d*k?m)[¹²]+$/.test(token) ? token : token.replace(/[¹²]+$/, ''));

function segmented(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  return [...segmenter.segment(run.normalize('NFC'))].flatMap(({ segment }) => segment.match(TOKEN) ?? []);
}

function unelided(token: string): string[] {
  const head = ELIDED.exec(token)?.[0];
  return head ? [head, ...unelided(token.slice(head.length))] : [token];
}

/** The tokens of a text, straight from the definitions, slowly. Of the languages it knows French alone. */
export function oracleTokens(text: string, language?: string): string[] {
  const tokens = (spelt(text).match(TOKEN) ?? []).flatMap(segmented).map(lowered);
  return (language === 'fr' ? tokens.flatMap(unelided) : tokens).map(unmarked);
}

/** Every figure that a regular expression can give, and the vocabulary by code point. */
export function oracle(text: string, language?: string) {
  const tokens = oracleTokens(text, language);
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  const vocabulary = [...counts]
    .map(([word, count]) => ({ word, count }))
    .sort((a, b) => Buffer.compare(Buffer.from(a.word), Buffer.from(b.word)));
  const inCharacters = tokens.filter((token) => /^[\u3000-\u9fff]/.test(token));
  const characters = inCharacters.join('').match(/[\u3000-\u9fff]/g)?.length;
  const stats = {
    ...(inCharacters.length > tokens.length / 2 && { characters }),
    words: text.match(/[^\s\u0085]+/g)?.length ?? 0,
    tokens: tokens.length,
    distinct: counts.size,
    sentencesByPunctuation: text.split(/[.?!]+/).filter((stretch) => stretch.replaceAll('ʼ', '').match(TOKEN)).length,
    top: vocabulary.toSorted((a, b) => b.count - a.count).slice(0, 10),
  };
  return { stats, vocabulary };
}
