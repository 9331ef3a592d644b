import { bytesSource, tokensOf } from '@wordmill/text';
import fc from 'fast-check';
import { englishText } from '../english/english';
import { findEvidence } from './find-evidence';
import { firstPlaces } from './scan';

const scanner = (language?) => (chunk, words) => Promise.resolve(firstPlaces(chunk, words, language));
const quote = async (text, word, language?) =>
  (await findEvidence(bytesSource(Buffer.from(text)), [word], scanner(language))).get(word);

describe('evidence for a word', () => {
  it('is the first sentence that holds it, on one line and as it is written', async () => {
    const text = 'We concatenate. Then we fed the\r\n  Cat, twice! The cat slept.';
    expect(await quote(text, 'cat')).toBe('Then we fed the Cat, twice!');
    expect(await quote('Call me\nIshmael.', 'ishmael')).toBe('Call me Ishmael.');
  });

  it('is missing when the word stands only inside others', async () => {
    expect(await quote("Concatenate the cats and the cat's.", 'cat')).toBeUndefined();
  });

  it('follows the language of the book', async () => {
    expect(await quote('Voici l’été.', 'été', 'fr')).toBe('Voici l’été.');
    expect(await quote('Voici l’été.', 'été', 'en')).toBeUndefined();
  });

  it('from a word list is the line of the word', async () => {
    expect(await quote('cat\r\ndog\r\nfish\r\n', 'dog')).toBe('dog');
    expect(await quote('cat,3\ndog,2\nfish,1', 'fish')).toBe('fish,1');
    const words = ['a', 'whale', 'zyzzyvas'];
    expect([...(await findEvidence(bytesSource(englishText()), words, scanner())).values()]).toEqual(words);
  });

  it('from an endless sentence is the whole words around it', async () => {
    const quoted = await quote(`${'и так далее '.repeat(900)}кит ${'и так далее '.repeat(900)}`, 'кит');
    expect(quoted).toMatch(/^… ((и|так|далее) )+кит ((и|так|далее) )+…$/);
    expect(quoted?.length).toBeLessThanOrEqual(604);
  });

  it('comes from the body of a book only', async () => {
    const source = { ...bytesSource(Buffer.from('licence text of a whale licence')), start: 8, end: 23 };
    expect([...(await findEvidence(source, ['licence', 'whale'], scanner()))]).toEqual([['whale', 'text of a whale']]);
  });

  it('exists exactly for the tokens of a text, and holds the word', async () => {
    const pieces = fc.constantFrom('a', 'B', 'É', 'e\u0301', 'ﬁ', '\u00ad', '’', ' ', ' ', '. ', '\n', '-', '𐐀');
    const property = fc.asyncProperty(fc.string({ unit: pieces, maxLength: 40, size: 'max' }), async (text) => {
      const tokens = new Set(tokensOf(text).map(({ word }) => word));
      const quotes = await findEvidence(bytesSource(Buffer.from(text)), ['', 'a', 'a b', 'fi', ...tokens], scanner());
      expect(new Set(quotes.keys())).toEqual(tokens);
      for (const [word, quoted] of quotes) expect(tokensOf(quoted).map((token) => token.word)).toContain(word);
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
