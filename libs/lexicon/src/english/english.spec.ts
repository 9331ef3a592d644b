import { commonness, isCommonWord } from './commonness';
import { englishWords } from './english';
import { isSlur } from './slurs';

const words = englishWords();
const list = (text) => text.trim().split(/\s+/);

describe('the english book', () => {
  it('is the word list with "a" and "i", each word once and in order', () => {
    expect(words).toHaveLength(274_139);
    expect(words.filter((word) => word.length < 2)).toEqual(['a', 'i']);
    expect(words.every((word, i) => i === 0 || words[i - 1] < word)).toBe(true);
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
      darkies dagoes dagos gypped jewing kikes spics lezzes negresses retarded tits bastard's`);
    expect(rude.filter((word) => !isSlur(word))).toEqual([]);
  });

  it('are not the innocent words that look or are listed like them', () => {
    const innocent =
      list(`class assess cockpit cocked title titter snigger niggle spice spices spiced spikes japes grape
      scrape whorl shiitake mishit debugger swank raccoon homer cumin dickens therapist analysis spade welfare spit
      stupid slave pansy tinker gables beanbag jew gay black constructor`);
    expect(innocent.filter(isSlur)).toEqual([]);
  });
});
