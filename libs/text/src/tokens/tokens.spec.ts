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
    ['leaves out a note’s raised number', 'The abbey¹² fell.³ ⁴Then I² left', 'the abbey fell then i left'],
    ['keeps an exponent and a subscript', '5 km² of x³ and 10⁶ H₂O', '5 km² of x³ and 10⁶ h₂o'],
    [
      'goes on over a hyphen that breaks it',
      'govern-\nment some- \r\n  thing Regie-\nrung',
      'government something regierung',
    ],
    ['goes on over any sign for such a hyphen', 'Haus¬\ntür ſa⸗\ngen sea\u00ad\nwall', 'haustür sagen seawall'],
    ['goes on in capitals and in Cyrillic', 'GOVERN-\nMENT прави-\nтельство', 'government правительство'],
    [
      'ends at the hyphen of a compound',
      'window-\nseat Anglo-\nSaxon peut-\nêtre',
      'window seat anglo saxon peut être',
    ],
    ['ends at a hyphen in a chain', 'tête-à-\ntête pre-\nand 1914-\n18', 'tête à tête pre and 1914 18'],
    ['ends at a dash or a blank line', 'so--\nfar govern-\n\nment', 'so far govern ment'],
    ['goes on over a wrapped line of Japanese', '朝、庭に出てから新\r\n聞', '朝 庭 に 出 て から 新聞'],
    ['ends with its line in a Japanese list', '新\n聞\n\n新\n聞', '新 聞 新 聞'],
    ['holds Persian’s non-joiner, and no other', 'می\u200cروم Auf\u200clage', 'می\u200cروم auflage'],
    ['holds the dot of Catalan’s l·l, and no other', 'COL·LEGA coŀlega a·b', 'col·lega col·lega a b'],
    ['holds gershayim, however typed', 'תנ״ך תנ"ך ו"שלום" ג׳ירפה', "תנ״ך תנ״ך ו שלום ג'ירפה"],
    ['drops Armenian’s marks of tone', 'Ինչո՞ւ Արի՛', 'ինչու արի'],
    ['has one apostrophe', 'сімʼя сім’я', "сім'я сім'я"],
    ['drops stress, but no letter’s own mark', 'молоко́ ёж мой ѓ ѝ café', 'молоко ёж мой ѓ ѝ café'],
    ['drops vowel points and the tatweel', 'كِتَـــاب ﻛﺘﺎﺏ أَب שָׁלוֹם', 'كتاب كتاب أب שלום'],
    ['has one shape for each letter', 'houſe ＮＨＫ１ ｶﾞﾗｽ', 'house nhk1 ガラス'],
  ])('%s', (_, text, tokens) => {
    expect(wordsOf(text).join(' ')).toBe(tokens);
    expect(byteTokensOf(text).map(({ word }) => word)).toEqual(tokens.split(' '));
  });

  it.each([
    ['fr', 'Jusqu’à l’aube, quelqu’un qu’j’aime', "jusqu' à l' aube quelqu'un qu' j' aime"],
    ['fr-CA', "D'abord", "d' abord"],
    ['it', "Dell'arte un'altra O'Brien", "dell' arte un' altra o'brien"],
    ['ca', "L'aigua d’aquesta", "l' aigua d' aquesta"],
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
