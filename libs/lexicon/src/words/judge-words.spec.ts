import { bytesSource } from '@wordmill/text';
import { findWordKinds } from './judge-words';
import { WordKinds } from './word-kinds';

const kindsOf = (text: string, language = 'en') => findWordKinds(bytesSource(Buffer.from(text)), language);
const namesOf = async (text: string, language?: string) =>
  (await kindsOf(text, language)).names.map(({ word }) => word);

describe('the names of a book', () => {
  it('have a capital that no sentence calls for', async () => {
    expect(await namesOf('Suddenly she saw Darcy. Letters came from London, and from Darcy too.')).toEqual([
      'darcy',
      'london',
    ]);
  });

  it('are not made by a heading or by shouting', async () => {
    expect(await namesOf('The Lantern And The Harbour\n\nHe cried "STOP THE BOAT" and then he sat down.')).toEqual([]);
  });

  it('may be words too, counted only with their capital', async () => {
    const kinds = await kindsOf(
      'He gave Rose a rose. The sun rose as he spoke to Rose, and he left with Rose at noon.',
    );
    expect(kinds.names).toMatchObject([{ word: 'rose', written: 'Rose', count: 3, alsoWord: true }]);
    expect(kinds.kindOf('rose')).toBe('word');
  });

  it('are people and places, not days, ranks, peoples or grand things', async () => {
    const text = `On Monday the King met an Englishman and a Lascar by the Pacific, and spoke French at the Assizes.
      So said a friend to Frank, who told the tale to nobody.`;
    expect((await namesOf(text)).sort()).toEqual(['frank', 'pacific']);
  });

  it.each([
    [
      'capitalised-nouns',
      'de',
      'Der Mann sah den Hund, sagte Gregor. Dann kam Herr Samsa in das Zimmer.',
      ['gregor', 'samsa'],
    ],
    ['one-case', 'en', 'THEN MR. BINGLEY CAME IN AND SAT BY THE FIRE.', ['bingley']],
    ['list', 'en', 'Apple\nQueequeg\nharbour\nlantern\n', ['queequeg']],
    ['caseless', 'zh', '我们在海边看见了一条船。', []],
  ])('are guessed, and said to be, where the text is %s', async (basis, language, text, names) => {
    const kinds = await kindsOf(text, language);
    expect([kinds.basis, kinds.names.map(({ word }) => word)]).toEqual([basis, names]);
    expect(kinds.notice).toBeDefined();
  });
});

it('marks numerals, abbreviations and stray letters, and stores what it found', async () => {
  const found = await kindsOf(
    'In chapter IV, and in xii, I did mix a drink for Mr. Smith, Esq., under plan b of mine.',
  );
  const stored: any = WordKinds.fromBytes(found.toBytes());
  const kinds = ['iv', 'xii', 'mr', 'esq', 'b', 'smith', 'mix', 'did', 'i', 'a'].map((word) =>
    stored.value.kindOf(word),
  );
  expect(kinds.join(' ')).toBe('numeral numeral abbreviation abbreviation letter name word word word word');
});
