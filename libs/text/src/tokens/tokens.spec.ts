import fc from 'fast-check';
import { analyseText, countOf, forEachToken, normaliseWord, tokensOf } from '../index';
import { valueOf } from '../testing/analyse';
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

describe('faults that other text tools have had', () => {
  type Case = [fault: string, text: string, stats: object, counts: Record<string, number>, language?: string];
  const cases: Case[] = [
    ['curly and straight apostrophes differ', "We'll row, we’ll rest.", { tokens: 4 }, { "we'll": 2 }],
    ['a dash joins two words or counts as one', 'Rain—cold rain — fell.', { words: 4, tokens: 4 }, { rain: 2 }],
    ['no-break spaces do not separate', 'ten\u00a0green\u202fjars', { words: 3, tokens: 3 }, {}],
    ['the second byte of à is taken for a space', 'déjàvu voilà', { words: 2, tokens: 2 }, {}],
    ['the byte-order mark joins the first word', '\ufeffThe cat, the hat.', { words: 4 }, { the: 2 }],
    ['a soft hyphen cuts a word', 'gar\u00adden garden', { tokens: 2 }, { garden: 2 }],
    ['composed and decomposed accents differ', 'cafe\u0301 café', { distinct: 1 }, { café: 2 }],
    ['a ligature hides a word', 'ﬁsh fish', {}, { fish: 2 }],
    ['underscores for italics stick', 'It was _very_ very odd.', {}, { very: 2 }],
    [
      'a word is also a property name',
      'constructor Constructor __proto__',
      {},
      { constructor: 2, proto: 1, tostring: 0 },
    ],
    ['a dotted capital I never matches', 'İzmir izmir', {}, { izmir: 2 }],
    [
      'an elided article hides its noun',
      'L’arbre cache un arbre aujourd’hui.',
      {},
      { arbre: 2, "aujourd'hui": 1 },
      'fr',
    ],
    ['Chinese full stops end nothing', '猫喝水。狗跑了！', { sentences: 2 }, { 猫: 1 }],
    [
      'an ellipsis is a word or ends a sentence',
      'Well ... maybe not.',
      { tokens: 3, sentences: 1, sentencesByPunctuation: 2 },
      {},
    ],
    [
      'titles and decimals end sentences',
      'Dr. Lee paid 3.50 today. Fine.',
      { sentences: 2, sentencesByPunctuation: 4 },
      {},
    ],
    ['an empty text has one sentence', '', { words: 0, sentences: 0, sentencesByPunctuation: 0 }, {}],
    ['sentences in quotation marks are merged', '“Sit down. Eat something.”', { sentences: 2 }, {}],
    ['a wrapped line ends a sentence', 'The boat\r\ndrifted home.', { words: 4, sentences: 1 }, {}],
  ];

  for (const [fault, text, stats, counts, language] of cases) {
    it(`never lets it be that ${fault}`, () => {
      const analysis = valueOf(analyseText(text, language));
      expect(analysis.stats).toMatchObject(stats);
      const found = Object.keys(counts).map((word) => [word, countOf(analysis.counts, word)]);
      expect(found).toEqual(Object.entries(counts));
    });
  }
});
