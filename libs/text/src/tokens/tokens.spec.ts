import fc from 'fast-check';
import { forEachToken, normaliseWord, tokensOf } from '../index';
import { oracleTokens } from '../testing/oracle';
import { anyLanguage, mixedText, spacedText } from '../testing/texts';

const RUNS = { seed: 4, numRuns: 300 };
const wordsOf = (text: string, language?: string) => tokensOf(text, language).map(({ word }) => word);

function byteTokensOf(text: string, language?: string) {
  const bytes = Buffer.from(text);
  const tokens: { word: string; written: string }[] = [];
  forEachToken(bytes, 0, bytes.length, language, (word, length, start, end) => {
    tokens.push({
      word: Buffer.from(word.subarray(0, length)).toString(),
      written: bytes.toString('utf8', start, end),
    });
  });
  return tokens;
}

describe('a token', () => {
  it.each([
    ['holds single apostrophes, inside only', "'tis the dogs' o'clock rock''n", "tis the dogs o'clock rock n"],
    ['ends at hyphens, dashes and underscores', 'well-known—so_very', 'well known so very'],
    ['may be digits', '3.14 1,000 B52', '3 14 1 000 b52'],
    ['keeps the marks that follow its letters', 'हिन्दी \u0301x', 'हिन्दी x'],
    ['is not an emoji', 'good😀bye', 'good bye'],
    ['has a final sigma in lower case', 'ΟΔΟΣ οδος', 'οδος οδος'],
    ['is segmented where a script has no spaces', '我们喜欢iPhone', '我们 喜欢 iphone'],
  ])('%s', (_, text, tokens) => {
    expect(wordsOf(text).join(' ')).toBe(tokens);
  });

  it.each([
    ['fr', 'Jusqu’à l’aube, quelqu’un qu’j’aime', "jusqu' à l' aube quelqu'un qu' j' aime"],
    ['fr-CA', "D'abord", "d' abord"],
    ['it', "Dell'arte un'altra O'Brien", "dell' arte un' altra o'brien"],
    ['en', "d'Artagnan", "d'artagnan"],
  ])('parts from an elided word as %s has it', (language, text, tokens) => {
    expect(wordsOf(text, language).join(' ')).toBe(tokens);
    expect(byteTokensOf(text, language).map(({ word }) => word)).toEqual(tokens.split(' '));
  });

  it('is segmented alike whether its kana are composed or not', () => {
    const text = 'がっこうでべんきょうする';
    expect(wordsOf(text.normalize('NFD'))).toEqual(wordsOf(text));
  });

  it('is what the definition gives', () => {
    const property = fc.property(spacedText, anyLanguage, (text, language) => {
      expect(wordsOf(text, language)).toEqual(oracleTokens(text, language));
    });
    fc.assert(property, RUNS);
  });

  it('is found again by normalising it, as it is written or as it is counted', () => {
    const property = fc.property(mixedText, anyLanguage, (text, language) => {
      for (const { word, start, end } of tokensOf(text, language)) {
        expect([normaliseWord(text.slice(start, end)), normaliseWord(word)]).toEqual([word, word]);
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 100 });
  });

  it('is the same, at the same place, in bytes as in a string', () => {
    const texts = fc.oneof(mixedText, fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
    const property = fc.property(texts, anyLanguage, (text, language) => {
      const tokens = tokensOf(text, language).map(({ word, start, end }) => ({
        word,
        written: text.slice(start, end),
      }));
      expect(byteTokensOf(text, language)).toEqual(tokens);
    });
    fc.assert(property, RUNS);
  });

  it('may carry any pile of marks', () => {
    expect(tokensOf(`a${'\u0301\u0323'.repeat(200_000)} b`)).toHaveLength(2);
  });
});
