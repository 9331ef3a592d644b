const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:'[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const ELIDED = /^(?:[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)'/;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

const spelt = (text: string) =>
  text
    .replaceAll('\u00ad', '')
    .replaceAll('’', "'")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'));

const lowered = (token: string) =>
  token
    .toLowerCase()
    .normalize('NFC')
    .replace(/i\u0307+/g, 'i')
    .normalize('NFC');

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
  return language === 'fr' ? tokens.flatMap(unelided) : tokens;
}

/** Every figure that a regular expression can give, and the vocabulary by code point. */
export function oracle(text: string, language?: string) {
  const tokens = oracleTokens(text, language);
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  const vocabulary = [...counts]
    .map(([word, count]) => ({ word, count }))
    .sort((a, b) => Buffer.compare(Buffer.from(a.word), Buffer.from(b.word)));
  const stats = {
    words: text.match(/[^\s\u0085]+/g)?.length ?? 0,
    tokens: tokens.length,
    distinct: counts.size,
    sentencesByPunctuation: text.split(/[.?!]+/).filter((stretch) => /[\p{L}\p{N}]/u.test(stretch)).length,
    top: vocabulary.toSorted((a, b) => b.count - a.count).slice(0, 10),
  };
  return { stats, vocabulary };
}
