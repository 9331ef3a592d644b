import fc from 'fast-check';
import { STANDARD_RULES } from '../rules';
import { layOut, must, refusalOf, written } from '../testing/games';
import { place, placeTiles } from './placement';

const empty = layOut([]).board;
const horn = layOut(['8F HORN']).board;
const on = (board: readonly string[], play: string) => place(board, written(play), STANDARD_RULES);

describe('placing a written play', () => {
  it('runs 8H across from row 8, column H, and H8 down', () => {
    expect(layOut(['8H GO']).board[7]).toBe('.......GO......');
    expect(layOut(['H8 GO']).board.slice(7, 9)).toEqual(['.......G.......', '.......O.......']);
  });

  it.each(['H6 FARM', 'h6 FArM', 'H6 FA(R)M'])('takes %s as the same play as H6 FA.M', (play) => {
    expect(must(on(horn, play))).toEqual(must(on(horn, 'H6 FA.M')));
  });

  it('leaves a blank a blank when it is played through as a capital', () => {
    expect(must(on(layOut(['8F HOrN']).board, 'H6 FARM'))).toMatchObject({ word: 'FArM', score: 8 });
  });

  it('forms the whole word when only its new end is written', () => {
    expect(must(on(horn, '8J S'))).toMatchObject({ at: '8F', word: 'HORNS', words: [{ word: 'HORNS', score: 8 }] });
  });

  it('counts the word of a single tile once, whichever way it is written', () => {
    expect(must(on(horn, 'J8 S'))).toEqual(must(on(horn, '8F ....S')));
  });

  it.each([
    ['an opening that misses the star', empty, '8A HORN', 'must-cover-star', 'H8'],
    ['an opening of one letter', empty, '8H A', 'word-too-short', 'two letters'],
    ['a play that touches nothing', horn, '1A FARM', 'not-connected', 'connect'],
    ['a play that touches only a corner', horn, '9J AT', 'not-connected', 'connect'],
    ['a gap', horn, 'H6 F..M', 'gap-in-word', 'H7'],
    ['a tile on top of another', horn, 'H6 FOAM', 'square-taken', 'H8 already holds R'],
    ['a play of no new tile', horn, '8F HORN', 'no-tiles-played', 'at least one'],
    ['a word that runs off the edge', horn, '8F HORNBLOWERS', 'off-board', 'O15'],
    ['a row that is not there', horn, '0H AT', 'off-board', 'O15'],
    ['a coordinate that is none', horn, 'HH AT', 'bad-coordinate', '"HH"'],
    ['a letter that the game lacks', empty, '8H CAFÉ', 'unknown-letter', 'É'],
    ['a blank that stands for nothing', empty, '8H HOR?', 'unknown-letter', 'lower-case'],
  ])('refuses %s and names the rule', (_, board, play, code, words) => {
    expect(refusalOf(on(board, play))).toEqual({ code, detail: expect.stringContaining(words) });
  });

  it('answers any text with a play or a coded refusal', () => {
    const at = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('H6', '8F', '99Z', 'A0'));
    const property = fc.property(at, fc.string({ unit: 'binary' }), (at, word) => {
      const result = place(horn, { at, word }, STANDARD_RULES);
      expect(result.ok ? String(result.value.score) : result.error.code).toMatch(/^(\d+|[a-z-]+)$/);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('placing loose tiles', () => {
  const loose = (...tiles: [number, number, string][]) =>
    placeTiles(
      horn,
      tiles.map(([row, column, tile]) => ({ row, column, tile })),
      STANDARD_RULES,
    );

  it('finds the play whatever order they were put down in', () => {
    expect(loose([8, 7, 'M'], [5, 7, 'F'], [6, 7, 'A'])).toEqual(on(horn, 'H6 FARM'));
  });

  it('refuses tiles that are not in one line', () => {
    expect(refusalOf(loose([6, 7, 'A'], [8, 8, 'M']))?.code).toBe('not-in-line');
  });

  it('refuses a gap between them', () => {
    expect(refusalOf(loose([4, 7, 'F'], [6, 7, 'A']))?.code).toBe('gap-in-word');
  });

  it('refuses a square that is taken, even by the same letter', () => {
    expect(refusalOf(loose([7, 7, 'R'], [8, 7, 'E']))?.code).toBe('square-taken');
    expect(refusalOf(loose([8, 7, 'E'], [8, 7, 'A']))?.code).toBe('square-taken');
  });
});
