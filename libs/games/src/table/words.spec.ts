import { findLadder } from '../ladder/ladder-moves';
import { Table } from '../scrabble/testing/table';
import { shelfOf, sitDown } from '../testing/tables';

const NOVEL = `CHAPTER II

The lady saw Mr. Darcy mix the tea, and then Darcy did bow to Mr. Bates.
She gave Rose a rose, and the rose was for Rose alone. We told Darcy and Rose.

CHAPTER IV

A card came by Bates, who hates the gates. It was late for Kate, and so Kate sat at the gate with her mate.`;

const fair = { words: 'fair' };
const open = (rack: string, options: object = fair, more = {}) =>
  Table.open({ texts: { novel: NOVEL }, racks: [rack, 'VVWW'], options, ...more });

describe('fair words in Book Scrabble', () => {
  it.each([
    ['DARCY', 'name', 'DARCY is a name in this book.'],
    ['II', 'numeral', 'II is a Roman numeral.'],
    ['MR', 'abbreviation', 'MR is an abbreviation.'],
  ])('refuse %s with the reason, though it counts unless they are asked for', async (word, kind, detail) => {
    expect(await (await open(word)).move(`8H ${word}`)).toMatchObject({ code: 'unfair-word', kind, detail });
    expect(await (await open(word, {})).move(`8H ${word}`)).toMatchObject({ words: [word] });
  });

  it.each(['MIX', 'DID', 'ROSE'])('include %s', async (word) => {
    expect(await (await open(word)).move(`8H ${word}`)).toMatchObject({ words: [word] });
  });

  it('do not come back as obscure words of english', async () => {
    const table = await open('DARCY', fair, { english: true });
    expect(await table.move('8H DARCY')).toMatchObject({ code: 'unfair-word' });
    expect(await table.move('8H CRAY')).toMatchObject({ words: ['CRAY'] });
  });

  it('include an ordinary word that the book has only as a name, though no hint or bot plays it', async () => {
    const texts = { novel: 'We met Mr. Baker, and then Baker left. Nobody missed Baker.' };
    const table = await open('BAKER', { ...fair, hints: true, bookBonus: 20 }, { texts, english: true });
    const { hints } = (await table.move('hint')) as any;
    expect(
      hints
        .map(({ word }) => word)
        .filter((word) => word.length === 5)
        .sort(),
    ).toEqual(['BRAKE', 'BREAK', 'KEBAR']);
    expect(await table.move('8H BAKER')).toEqual({ score: 24, words: ['BAKER'] });
  });

  it('decide a challenge, which says why', async () => {
    const table = await open('DARCY', { ...fair, challenge: 'single' });
    await table.move('8H DARCY');
    const verdicts = [{ word: 'DARCY', valid: false, evidence: null, kind: 'name' }];
    expect(await table.move('challenge')).toMatchObject({ challenge: { upheld: true, verdicts } });
  });

  it.each([
    ['all', 'DARCY'],
    ['fair', 'CARD'],
  ])('bind hints and bots: with %s the best is %s', async (words, word) => {
    const table = await open('DARCY', { words, hints: true }, { players: [{ bot: 'medium' }, { name: 'South' }] });
    expect(await table.move('hint')).toHaveProperty('hints.0.word', word);
    await table.moveBot();
    expect(table.view().history).toMatchObject([{ word }]);
  });

  it('give way to the house list', async () => {
    expect(await (await open('DARCY', { ...fair, allow: ['darcy'] })).move('8H DARCY')).toHaveProperty('score');
  });
});

describe('fair words in the puzzles', () => {
  const shelf = shelfOf(NOVEL);

  it('are all that Word Shuffle draws', async () => {
    const drawn = async (words: string) => {
      const { play, view } = await sitDown('shuffle', shelf, { options: { words, minLength: 5, maxLength: 5 } });
      const seen = new Set<string>();
      for (let round = 0; round < 8; round++) seen.add((await play(view().turn, 'reveal')).word);
      return [...seen].sort();
    };
    expect(await drawn('all')).toEqual(['alone', 'bates', 'darcy', 'gates', 'hates']);
    expect(await drawn('fair')).toEqual(['alone', 'gates', 'hates']);
  });

  it('are all that a ladder has, as a step or as an end', async () => {
    const { refusal } = await sitDown('ladder', shelf, { options: { ...fair, from: 'late', to: 'gave' } });
    expect(await refusal(0, 'step', 'kate')).toBe('unfair-word');
    expect(await refusal(0, 'step', 'gate')).toBe('allowed');
    const solve = (fair: boolean) =>
      findLadder({ from: 'Kate', to: 'gave' }, { books: shelf.gameBooks, words: shelf, ask: shelf.ask, fair });
    expect(await solve(false)).toMatchObject({ value: { path: ['kate', 'gate', 'gave'] } });
    expect(await solve(true)).toMatchObject({ error: { detail: 'KATE is a name in this book.' } });
  });
});
