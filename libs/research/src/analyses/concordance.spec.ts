import fc from 'fast-check';
import { collect } from '../tables/collect';
import { ALL, bookOf, plainTokens, prose, search, sectionSizes } from '../testing/books';
import { concordance } from './concordance';

function find(q, corpus, { page = ALL, within = 'text', ...options }: any = {}) {
  return collect(concordance(corpus, search(q, corpus, within), { context: 20, sort: 'position', ...options }, page));
}
const matches = async (q, text, language = 'en') =>
  (await find(q, [bookOf(text, { language })])).rows.map(({ match }) => match);

describe('a concordance', () => {
  it('shows each hit as written, with whole words around it on one line, and where it is', async () => {
    const book = bookOf('Gulls cried.\r\nFar beyond the harbour a Whale,\r\n   white as salt, rose slowly.');
    expect((await find('whale', [book])).rows).toEqual([
      {
        left: 'the harbour a ',
        match: 'Whale',
        right: ', white as salt,',
        book: 'book',
        position: 8,
        sentence: 2,
        percent: 53.85,
      },
    ]);
  });

  it('shows nothing from outside the body of the book', async () => {
    expect((await find('one', [bookOf('one')])).rows).toMatchObject([{ left: '', match: 'one', right: '' }]);
  });

  it('finds whole words only, however they are spelt', async () => {
    expect(await matches('Café', 'CAFÉ cafe\u0301 cafés ca\u00adfé')).toEqual(['CAFÉ', 'cafe\u0301', 'ca\u00adfé']);
    expect(await matches("it's", 'It’s its it')).toEqual(['It’s']);
  });

  it('finds a phrase across line ends and punctuation', async () => {
    expect(await matches('white whale', 'A white\r\nwhale; white-whale. White. Whale!')).toEqual([
      'white whale',
      'white-whale',
      'White. Whale',
    ]);
  });

  it('keeps a phrase within a sentence when asked', async () => {
    expect(
      (await find('white whale', [bookOf('It was white. Whale ho, white whale!')], { within: 'sentence' })).total,
    ).toBe(1);
  });

  it('takes * for any letters, ? for one and | between alternatives', async () => {
    expect(await matches('whal*', 'whale whaling wharf whal')).toEqual(['whale', 'whaling', 'whal']);
    expect(await matches('s?a', 'sea spa sa sofa')).toEqual(['sea', 'spa']);
    expect(await matches('the * sea', 'the sea, the open sea')).toEqual(['the open sea']);
    expect(await matches('sea | sea dog | ship', 'sea dog, ship, sea')).toEqual(['sea dog', 'ship', 'sea']);
  });

  it('finds a French noun behind its article, and the article alone', async () => {
    const text = 'L’arbre cache un arbre.';
    expect(await matches('arbre', text, 'fr')).toEqual(['arbre', 'arbre']);
    expect(await matches("l'arb*", text, 'fr')).toEqual(['L’arbre']);
    expect(await matches('l’', text, 'fr')).toEqual(['L’']);
  });

  it('finds Chinese words and phrases, which have no spaces', async () => {
    expect(await matches('猫喝水', '猫喝水。狗跑了！', 'zh')).toEqual(['猫喝水']);
    expect(await matches('图*', '我们在图书馆看书。', 'zh')).toEqual([expect.stringMatching(/^图/)]);
  });

  it('sorts by the words to the right, or leftwards by those to the left', async () => {
    const corpus = [bookOf('b x c. a y x b. b y x a.')];
    const order = async (sort) => (await find('x', corpus, { sort })).rows.map(({ position }) => position);
    expect(await order('right')).toEqual([10, 6, 2]);
    expect(await order('left')).toEqual([2, 6, 10]);
  });

  it('reads several books as one, and lets no phrase run from one into the next', async () => {
    const corpus = [bookOf('sea ship sea', { name: 'a' }), bookOf('ship sea ship', { name: 'b' })];
    expect((await find('sea ship', corpus)).rows).toMatchObject([
      { book: 'a', position: 1 },
      { book: 'b', position: 2 },
    ]);
  });

  it('agrees with a plain reading, wherever the sections are cut and on any page', () => {
    const phrase = fc.array(fc.constantFrom('sea', 'the', 'café', '*'), { minLength: 1, maxLength: 3 });
    return fc.assert(
      fc.asyncProperty(prose, sectionSizes, phrase, fc.nat(6), async (text, sectionBytes, steps, offset) => {
        const tokens = plainTokens(text);
        const expected = tokens.flatMap(({ start, sentence }, at) => {
          const found = steps.every((step, i) => tokens[at + i] && (step === '*' || step === tokens[at + i]!.word));
          const match = () => text.slice(start, tokens[at + steps.length - 1]!.end).replace(/\s+/g, ' ');
          return found ? [{ position: at + 1, sentence, match: match() }] : [];
        });
        const page = await find(steps.join(' '), [bookOf(text, { sectionBytes })], { page: { offset, limit: 4 } });
        expect(page).toMatchObject({
          rows: expected.slice(offset, offset + 4),
          total: expected.length,
          next: offset + 4 < expected.length ? String(offset + 4) : null,
        });
        for (const { left, match, right } of page.rows)
          expect(text.replace(/\s+/g, ' ')).toContain(left + match + right);
      }),
      { seed: 1 },
    );
  });
});
