import { PROSE } from '../testing/prose';
import { read, refusalOf } from '../testing/read';
import { detectLanguage } from './detect-language';

describe('the language of a text', () => {
  it.each(Object.entries(PROSE))('is %s from a paragraph of it', (language, text) => {
    expect(detectLanguage(text)).toBe(language);
  });

  it.each([
    '',
    'Hello',
    'la la la la la',
    "D'Artagnan met L'Estrange.",
    'No pasta, a la carte.',
    '1 2 3 4',
    'able\nde\ndes\nla\nle\nles\nun\n' + 'bake\ncake\nlake\nmake\nrake\ntake\n'.repeat(10),
    `${PROSE.en} ${PROSE.fr}`,
  ])('is not guessed from %j', (text) => {
    expect(detectLanguage(text)).toBeUndefined();
  });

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
