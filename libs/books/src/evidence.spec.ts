import { englishText } from '@wordmill/lexicon';
import { tokensOf } from '@wordmill/text';
import fc from 'fast-check';
import { quoteWords } from './evidence';
import { openText } from './plain-file';

const quote = async (text, word, language?) =>
  (await quoteWords(await openText(text, { language }), [word])).get(word)?.quote;

describe('evidence for a word', () => {
  it('is the first sentence that holds it, on one line and as it is written', async () => {
    const text = 'We concatenate. Then we fed the\r\n  Cat, twice! The cat slept.';
    expect(await quote(text, 'cat')).toBe('Then we fed the Cat, twice!');
    expect(await quote('Call me\nIshmael.', 'ishmael')).toBe('Call me Ishmael.');
  });

  it('is a sentence rather than a heading or a line of the contents, if the book has one', async () => {
    const text =
      'CONTENTS\n\nCHAPTER 1. The Sermon.\n\nCHAPTER 2. Loomings.\n\nTHE SERMON\n\nHe began his sermon. It was long.';
    expect(await quote(text, 'sermon')).toBe('He began his sermon.');
    expect(await quote(text, 'loomings')).toMatch(/Loomings\.$/);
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
    const quotes = await quoteWords(await openText(englishText()), words);
    expect([...quotes.values()]).toMatchObject(words.map((quote) => ({ quote, isListed: true })));
  });

  it('from an endless sentence is the whole words around it', async () => {
    const quoted = await quote(`${'и так далее '.repeat(900)}кит ${'и так далее '.repeat(900)}`, 'кит');
    expect(quoted).toMatch(/^… ((и|так|далее) )+кит ((и|так|далее) )+…$/);
    expect(quoted?.length).toBeLessThanOrEqual(604);
  });

  it('comes from the body of a book only', async () => {
    const book = await openText('licence text of a whale licence', { start: 8, end: 23 });
    expect([...(await quoteWords(book, ['licence', 'whale']))]).toMatchObject([
      ['whale', { quote: 'text of a whale', position: 4 }],
    ]);
  });

  it('exists exactly for the tokens of a text, and holds the word', async () => {
    const pieces = fc.constantFrom('a', 'B', 'É', 'e\u0301', 'ﬁ', '\u00ad', '’', ' ', ' ', '. ', '\n', '-', '𐐀');
    const property = fc.asyncProperty(fc.string({ unit: pieces, maxLength: 40, size: 'max' }), async (text) => {
      const tokens = new Set(tokensOf(text).map(({ word }) => word));
      const quotes = await quoteWords(await openText(text), ['', 'a', 'a b', 'fi', ...tokens]);
      expect(new Set(quotes.keys())).toEqual(tokens);
      for (const [word, { quote, position }] of quotes) {
        expect(tokensOf(quote).map((token) => token.word)).toContain(word);
        expect(tokensOf(text)[position - 1].word).toBe(word);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
