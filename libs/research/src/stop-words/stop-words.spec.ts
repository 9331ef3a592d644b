import { normaliseWord, tokensOf } from '@wordmill/text';
import { bookOf, valueOf } from '../testing/books';
import { STOP_WORD_LANGUAGES, stopWordsOf } from './stop-words';
import { wordFilter } from './word-filter';

async function left(text, language, options: any = { stopwords: 'skip' }) {
  const { keep } = valueOf(await wordFilter([bookOf(text, { language })], options));
  return tokensOf(text, language)
    .map(({ word }) => word)
    .filter(keep);
}

describe('stop words', () => {
  it.each([
    ['en', 'She wouldn’t say that it’s not her whale.', ['whale']],
    ['fr', 'Jusqu’à ce qu’elle n’ait plus d’arbre, c’est l’hiver.', ['arbre', 'hiver']],
    ['it', 'Quell’uomo è nell’acqua con un’amica.', ['uomo', 'acqua', 'amica']],
    ['de', 'Der Mensch hätte sich vor Gott gefürchtet.', ['mensch', 'gott', 'gefürchtet']],
    ['es', 'Ellos habían estado en la casa.', ['estado', 'casa']],
    ['ru', 'Он ещё не видел её дом.', ['видел', 'дом']],
    ['pt-BR', 'Ela não é a dona.', ['dona']],
  ])('leave the content words of %s, contractions and elisions included', async (language, text, content) => {
    expect(await left(text, language)).toEqual(content);
  });

  it.each(STOP_WORD_LANGUAGES)('of %s are spelt as tokens are', async (language) => {
    const words = [...(await stopWordsOf(language))!];
    expect(words.length).toBeGreaterThan(20);
    expect(words.map(normaliseWord)).toEqual(words);
  });

  it('may be a user’s own, typed or uploaded as a book', async () => {
    const own = { stopwords: 'keep', exclude: ['AHAB', ' Moby-Dick'], stoplist: bookOf('Ship\r\nsea\r\n') };
    expect(await left('Ahab saw Moby Dick from the ship at sea', 'en', own)).toEqual(['saw', 'from', 'the', 'at']);
  });

  it('come with a notice when the language has none', async () => {
    const { findings } = valueOf(await wordFilter([bookOf('bore da', { language: 'cy' })], { stopwords: 'skip' }));
    expect(findings).toEqual([
      { code: 'no-stop-words', detail: expect.stringContaining('no stop words for the language "cy"') },
    ]);
  });
});
