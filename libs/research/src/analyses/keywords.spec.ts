import { ALL, bookOf, everyWord, collect } from '../testing/books';
import { keynessOf } from './keyness';
import { keywords } from './keywords';

describe('keyness', () => {
  it('is log-likelihood, with the doublings of the rate as its effect size', () => {
    // Expected counts are 20 and 40: 2 × (40 ln 2 + 20 ln ½) = 40 ln 2.
    expect(keynessOf({ count: 40, tokens: 1000 }, { count: 20, tokens: 2000 })).toEqual({
      logLikelihood: 27.726,
      logRatio: 2,
      p: 0.0001,
    });
  });

  it('is finite for a word that the other side lacks', () => {
    expect(keynessOf({ count: 2, tokens: 100 }, { count: 0, tokens: 100 })).toEqual({
      logLikelihood: 2.773,
      logRatio: 2,
      p: null,
    });
  });
});

describe('characteristic words', () => {
  const sea = [bookOf('the whale the whale whale ship tea mast')];
  const land = [bookOf('the tea tea ship'), bookOf('the tea ball ball')];
  const list = async (options = {}, keep: any = everyWord) =>
    (await collect(keywords(sea, land, keep, { direction: 'more', minCount: 1, ...options }, ALL))).rows;

  it('are those used more than in the other books, the surest first', async () => {
    expect(await list()).toMatchObject([{ word: 'whale', count: 3, againstCount: 0 }, { word: 'mast' }]);
  });

  it('can be those used less, even never', async () => {
    expect(await list({ direction: 'less' })).toMatchObject([
      { word: 'ball', count: 0, againstCount: 2, logRatio: -2 },
      { word: 'tea', count: 1, againstCount: 3 },
    ]);
  });

  it('keep their figures when other words are left out', async () => {
    const [whale] = await list();
    expect(await list({}, (word) => word !== 'mast')).toEqual([whale]);
    expect(await list({ minCount: 2 })).toEqual([whale]);
  });
});
