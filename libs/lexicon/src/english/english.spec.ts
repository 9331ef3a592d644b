import { commonness, isCommonWord } from './commonness';
import { englishWords, englishWordsOfLength, isEnglishWord } from './english';
import { isSlur } from './slurs';

const words = englishWords();
const list = (text) => text.trim().split(/\s+/);

describe('the english book', () => {
  it('has each word once and in order', () => {
    expect(words).toHaveLength(274_932);
    expect(words.filter((word) => word.length < 2)).toEqual(['a', 'i']);
    expect(words.every((word, i) => i === 0 || words[i - 1] < word)).toBe(true);
  });

  it('has the ordinary words that a prudish list drops, and the newest short ones', () => {
    expect(list('pawn knob escort hell flange balls ok ew').filter((word) => !words.includes(word))).toEqual([]);
  });

  it.each([0, 1, 2, 7, 99])('gives its words of %i letters', (length) => {
    expect(englishWordsOfLength(length).join()).toBe(words.filter((word) => word.length === length).join());
  });

  it('is searched without being listed', () => {
    expect(words.filter((word, i) => (i % 97 === 0 || i === words.length - 1) && !isEnglishWord(word))).toEqual([]);
    expect(['', 'aardv', 'zzzzz', 'uk', 'été', 'a a'].filter(isEnglishWord)).toEqual([]);
  });
});

describe('commonness', () => {
  it('puts everyday words before bookish ones, and leaves out the rare', () => {
    expect(commonness('house')).toBe(10);
    expect(commonness('harpoon')).toBeGreaterThan(20);
    expect(commonness('zyzzyvas')).toBeUndefined();
    expect([isCommonWord('harpoon', 20), isCommonWord('harpoon')]).toEqual([false, true]);
  });

  it('knows American and British spellings', () => {
    expect(list('color colour').map(commonness)).toEqual([10, 10]);
  });
});

describe('words kept from a class', () => {
  it('are slurs and obscenities in any inflection, compound or case', () => {
    const rude = list(`Fucking motherfuckers shittiest bullshitted cunts bitchier whores pissed wankers sluttish asses
      darkies dagoes dagos gypped jewing kikes spics lezzes negresses retarded tits bastard's erotica fagots biatch`);
    expect(rude.filter((word) => !isSlur(word))).toEqual([]);
  });

  it('are not the innocent words that look or are listed like them', () => {
    const innocent =
      list(`class assess cockpit cocked title titter snigger niggle spice spices spiced spikes japes grape
      scrape whorl shiitake mishit debugger swank raccoon homer cumin dickens therapist analysis spade welfare spit
      stupid slave pansy tinker gables beanbag jew gay black constructor pawn knob escort flange sclerotic nudge`);
    expect(innocent.filter(isSlur)).toEqual([]);
  });
});
