import { PROSE } from './testing/prose';
import { read, refusalOf } from './testing/read';
import { detectLanguage } from './language';

describe('the language of a text', () => {
  it.each(Object.entries(PROSE))('is %s from a paragraph of it', async (language, text) => {
    expect(await detectLanguage(text)).toBe(language);
  });

  it.each([
    [
      'tr',
      'Değirmenci şafaktan önce ırmağa indi. Bütün gece uyumamıştı ve çark dönmüyordu. Kızına bunun buzdan olduğunu söyledi, ama kız çoktan köprüye çıkmış, fenerini yakmış, suların yükselişini seyretmeye başlamıştı.',
    ],
    [
      'cs',
      'Mlynář sešel před svítáním k řece. Celou noc nezamhouřil oči a kolo stálo. Dceři řekl, že zamrzlo, jenže děvče dávno stálo uprostřed mostu, svítilo lucernou dolů, pozorovalo stoupající vodu, mlčelo.',
    ],
    [
      'ru',
      'Старый мельник вышел к реке перед рассветом. Мельничные колёса были скованы льдом, и жернова молчали. Дочь, накинув отцовский тулуп, стояла на мосту, высоко подняв фонарь, разглядывая чёрные полыньи.',
    ],
  ])('is %s by its letters where it has few small words', async (language, text) => {
    expect(await detectLanguage(text)).toBe(language);
  });

  it.each([
    ['be', 'Млынар пайшоў да ракі, а дачка была на мосце. Ён не спаў, і кола не круцілася, бо мы за ім не глядзелі.'],
    ['hr', 'Mlinar je sišao do rijeke i rekao da se kolo ne okreće, a to je za njega bilo teško. '.repeat(9)],
  ])('is %s, and not a larger neighbour', async (language, text) => {
    expect(await detectLanguage(text)).toBe(language);
  });

  it('is detected for counting only where it could change the tokens', async () => {
    expect((await read(PROSE.fr, { onlyCounting: true })).language).toBe('fr');
    expect((await read(`${PROSE.en} O'er the hill, ma'am.`, { onlyCounting: true })).language).toBeUndefined();
    const dialect = `${`${PROSE.en} `.repeat(10)} And t'other one?`;
    expect((await read(dialect, { onlyCounting: true })).language).toBeUndefined();
  });

  it.each(['', 'Hello', 'la la la la la', "D'Artagnan met L'Estrange.", 'No pasta, a la carte.', '1 2 3 4'])(
    'is not guessed from %j',
    async (text) => {
      expect(await detectLanguage(text)).toBeUndefined();
    },
  );

  it('is that of the book, not of its preface', async () => {
    const { language, notices } = await read(`${PROSE.en}\n`.repeat(100) + `${PROSE.it}\n`.repeat(1000));
    expect(language).toBe('it');
    expect(notices).toEqual([expect.stringContaining('Italian')]);
  });

  it.each(['fr', 'FR', 'fr-CA', 'fr_FR.UTF-8', 'fra', 'French'])('can be given as %s', async (language) => {
    expect(await read(PROSE.en, { language })).toMatchObject({ language: 'fr', notices: [] });
  });

  it.each(['zz', 'Elvish', '../fr'])('cannot be given as %s', async (language) => {
    expect((await refusalOf('a', { language })).code).toBe('unknown-language');
  });
});
