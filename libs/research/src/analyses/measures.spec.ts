import { seededRandom } from '@wordmill/kernel';
import { bookOf, collect } from '../testing/books';
import { measures } from './measures';

const measure = (...corpus) => collect(measures(corpus));

function randomWords(count) {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => `w${random.below(150)}`);
}

describe('the measures of a text', () => {
  it('follow the published formulas', async () => {
    // 9 words, 2 sentences, 32 letters, 11 syllables.
    expect(await measure(bookOf('The cat sat on the mat. Elephants eat hay.'))).toMatchObject({
      tokens: 9,
      distinct: 8,
      hapaxes: 7,
      wordsPerSentence: 4.5,
      lettersPerWord: 3.56,
      readingMinutes: 0.04,
      fleschReadingEase: 98.87,
      fleschKincaidGrade: 0.59,
      colemanLiau: -1.47,
    });
  });

  it('give readability for English alone', async () => {
    const french = bookOf('Le chat dort.', { language: 'fr' });
    expect(await measure(bookOf('Cats sleep.'), french)).toMatchObject({
      fleschReadingEase: null,
      rows: [{ colemanLiau: expect.any(Number) }, { colemanLiau: null, wordsPerSentence: 3 }],
    });
  });

  it('are null where an empty text has none', async () => {
    expect(await measure(bookOf(''))).toMatchObject({
      readingMinutes: 0,
      wordsPerSentence: null,
      typeTokenRatio: null,
      colemanLiau: null,
    });
  });

  it('average the distinct words of every window of 100, wherever sections are cut', async () => {
    const words = randomWords(700);
    const types = words.slice(99).map((_, at) => new Set(words.slice(at, at + 100)).size);
    const { movingTypeTokenRatio } = await measure(bookOf(words.join(' '), { sectionBytes: 333 }));
    expect(movingTypeTokenRatio).toBeCloseTo(types.reduce((a, b) => a + b) / types.length / 100, 4);
  });

  it('have a moving ratio that length leaves alone, though the plain one falls', async () => {
    const [short, long] = (await measure(bookOf(randomWords(2000).join(' ')), bookOf(randomWords(20_000).join(' '))))
      .rows;
    expect(long!.typeTokenRatio! / short!.typeTokenRatio!).toBeCloseTo(0.1, 2);
    expect(long!.movingTypeTokenRatio! / short!.movingTypeTokenRatio!).toBeCloseTo(1, 1);
  });

  it('count a word once in a corpus, however many books have it', async () => {
    expect(await measure(bookOf('sea ship'), bookOf('sea gull'))).toMatchObject({ tokens: 4, distinct: 3, hapaxes: 2 });
  });
});
