import { ENGLISH_TILES, faceOf, isBlank, sortTiles, withTiles } from '@wordmill/scrabble';
import fc from 'fast-check';
import {
  type Cursor,
  deal,
  type Draft,
  lay,
  layPlay,
  moveOnRack,
  nameBlank,
  NO_DRAFT,
  scoreSide,
  takeBackLast,
  tapSquare,
  tapTile,
  typeLetter,
} from './draft';

const board = ['.....', '.....', '..R..', '.....', '.....'];
const start = deal(NO_DRAFT, board, '?AAFM');
const down: Cursor = { row: 0, column: 2, direction: 'down' };

const rackOf = ({ held }: Draft) => held.map(({ tile }) => tile).join('');
const shown = (draft: Draft) => withTiles(draft.board, draft.laid);
const type = (draft: Draft, letters: string) =>
  [...letters].reduce((now, letter) => typeLetter(now, now.cursor ?? down, letter, false, ENGLISH_TILES)!, draft);

describe('putting a play together', () => {
  it('steps over the tiles that are on the board', () => {
    expect(shown(type(start, 'FAM'))).toEqual(['..F..', '..A..', '..R..', '..M..', '.....']);
  });

  it('uses a blank only for a letter that the rack lacks, or when asked to', () => {
    expect(type(start, 'AAA').laid.map(({ tile }) => tile)).toEqual(['A', 'A', 'a']);
    expect(typeLetter(start, down, 'F', true, ENGLISH_TILES)!.laid[0]!.tile).toBe('f');
    expect(typeLetter(type(start, 'Z'), down, 'Z', false, ENGLISH_TILES)).toBeUndefined();
  });

  it('lays nothing past the edge', () => {
    expect(type(start, 'FAMAS').laid).toHaveLength(4);
  });

  it('turns the cursor at a second tap, and drops it at a third', () => {
    const once = tapSquare(start, { row: 1, column: 1 });
    const twice = tapSquare(once, { row: 1, column: 1 });
    const thrice = tapSquare(twice, { row: 1, column: 1 });
    expect([once, twice, thrice].map(({ cursor }) => cursor?.direction)).toEqual(['across', 'down', undefined]);
  });

  it('keeps the letter of a blank that is moved, but not of one that is taken back', () => {
    const named = nameBlank(lay(start, 0, down), 0, 'E', ENGLISH_TILES);
    expect(lay(named, 0, { row: 4, column: 4 }).laid[0]!.tile).toBe('e');
    expect(lay(takeBackLast(named), 0, down).laid[0]!.tile).toBe('?');
  });

  it('keeps the order of the tiles that were not played, and adds the new ones', () => {
    const arranged = moveOnRack(start, 1, 4);
    const played = lay(arranged, 2, { row: 1, column: 2 });
    expect(rackOf(arranged)).toBe('?AFMA');
    expect(rackOf(deal(played, shown(played), '?ABFM'))).toBe('?FMAB');
  });

  it('keeps a planned play until somebody plays on one of its squares', () => {
    const planned = type(start, 'FA');
    expect(deal(planned, board.with(2, '..RUN'), '?AAFM').laid).toEqual(planned.laid);
    expect(deal(planned, board.with(1, '..O..'), '?AAFM').laid).toEqual([]);
  });

  it('never loses a tile, lays one twice, or lays two on a square', () => {
    const place = fc.integer({ min: 0, max: 4 });
    const square = fc.record({ row: place, column: place });
    const step = fc.oneof(
      square.map((at) => (draft: Draft) => tapSquare(draft, at)),
      place.map((id) => (draft: Draft) => tapTile(draft, id)),
      fc.tuple(place, square).map(
        ([id, at]) =>
          (draft: Draft) =>
            lay(draft, id, at),
      ),
      fc.tuple(place, place).map(
        ([id, slot]) =>
          (draft: Draft) =>
            moveOnRack(draft, id, slot),
      ),
      fc
        .constantFrom('A', 'F', 'Z')
        .map((face) => (draft: Draft) => typeLetter(draft, draft.cursor ?? down, face, false, ENGLISH_TILES) ?? draft),
      square.map((at) => (draft: Draft) => layPlay(draft, [{ ...at, tile: 'e' }], ENGLISH_TILES)),
      fc.constant(takeBackLast),
    );
    const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const draft = steps.reduce((now, next) => next(now), start);
      expect(sortTiles(rackOf(draft))).toBe('?AAFM');
      expect(new Set(draft.laid.map(({ id }) => id)).size).toBe(draft.laid.length);
      expect(shown(draft).join('').replaceAll('.', '')).toHaveLength(draft.laid.length + 1);
      for (const { id, tile } of draft.laid)
        expect(isBlank(tile) ? '?' : faceOf(tile, ENGLISH_TILES)).toBe(start.held[id]!.tile);
    });
    fc.assert(property, { seed: 9 });
  });
});

describe('the score of a planned play', () => {
  it.each([
    ['above a word that runs across', ['...', 'A..', '...'], 1, 1, 'above'],
    ['beside a word that runs down', ['.A.', '...', '...'], 1, 1, 'right'],
    ['on the board in the last column', ['..A', '...', '...'], 1, 2, 'left'],
    ['on the board in the first row', ['.A.', '...', '...'], 0, 2, 'below'],
    ['above a tile that is hemmed in', ['.A.', 'A.A', '.A.'], 1, 1, 'above'],
  ])('stands %s', (_, board, row, column, side) => {
    expect(scoreSide(board, [{ row, column }], { row, column })).toBe(side);
  });

  it('keeps off the other tiles of the play', () => {
    const loose = [0, 1].map((row) => ({ row, column: 0 }));
    expect(scoreSide(['..', '..'], loose, loose[1]!)).toBe('right');
  });
});
