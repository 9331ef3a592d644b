import fc from 'fast-check';
import { ALL, bookOf, plainTokens, prose, search, sectionSizes, collect } from '../testing/books';
import { concordance } from './concordance';

function find(q, corpus, { page = ALL, within = 'text', ...options }: any = {}) {
  return collect(
    concordance(corpus, search(q, corpus, { within, ...options }), { context: 20, sort: 'position', ...options }, page),
  );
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
        length: 1,
        chapter: null,
        page: null,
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

  it('finds every occurrence of characters in a script without spaces, but none across punctuation', async () => {
    const text = '孫悟空來了。悟\r\n空道：哈哈哈！他醒悟，空手而回。';
    expect((await find('悟空', [bookOf(text, { language: 'zh' })], { context: 1 })).rows).toMatchObject([
      { left: '孫', match: '悟空', right: '來' },
      { match: expect.stringMatching(/^悟 ?空$/), right: '道' },
    ]);
    expect(await matches('哈哈', text, 'zh')).toEqual(['哈哈', '哈哈']);
    expect(await matches('書', '我們在圖書館看書。', 'zh')).toEqual(['書', '書']);
    expect(await matches('醒悟，空', text, 'zh')).toEqual(['醒悟，空']);
  });

  it('finds characters as a search of the string does, wherever the segments are cut', () => {
    const characters = (set, maxLength) =>
      fc.string({ unit: fc.constantFrom(...Array.from<string>(set)), minLength: 1, maxLength, size: 'max' });
    return fc.assert(
      fc.asyncProperty(
        characters('中国人民大学𠮷，', 60),
        characters('中国人民𠮷', 3),
        sectionSizes,
        async (text, q, sectionBytes) => {
          const { rows } = await find(q, [bookOf(text, { language: 'zh', sectionBytes })], { context: 200 });
          const starts = [...text.matchAll(new RegExp(`(?=${q})`, 'gu'))].map(({ index }) => index);
          expect(rows).toMatchObject(
            starts.map((at) => ({ left: text.slice(0, at), match: q, right: text.slice(at + q.length) })),
          );
        },
      ),
      { seed: 1 },
    );
  });

  it.each([
    ['go', { match: 'family' }, 'Go, she goes; he went, gone going. A goat.', ['Go', 'goes', 'went', 'gone', 'going']],
    ['white whale', { match: 'family' }, 'White whales, a white whale’s whaler', ['White whales', 'white whale’s']],
    ['Will', { case: 'exact' }, 'Will will WILL', ['Will']],
    ['will Wil*', { case: 'exact' }, 'Will Will, will William, will wilt', ['will William']],
    ["It's", { case: 'exact' }, 'It’s it’s', ['It’s']],
    ['Rose', { case: 'exact', match: 'family' }, 'Rose’s roses', ['Rose’s']],
    ['coeur', { accents: 'ignore' }, 'cœur coeur cour', ['cœur', 'coeur']],
    ['daß', { accents: 'ignore' }, 'daß dass das', ['daß', 'dass']],
    ['ete*', { accents: 'ignore' }, 'été éternel eté état', ['été', 'éternel', 'eté']],
    ['Ete', { accents: 'ignore', case: 'exact' }, 'Été été', ['Été']],
    ['мои', { accents: 'ignore' }, 'мои мой', ['мои']],
    ['cafe', {}, 'cafe café', ['cafe']],
  ])('finds %s with %j', async (q, options, text, expected) => {
    expect((await find(q, [bookOf(text)], options)).rows.map(({ match }) => match)).toEqual(expected);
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
