import { emptyBoard, officialTiles, readTiles, STANDARD_RULES } from '@wordmill/scrabble';
import fc from 'fast-check';
import { readMove } from './read-move';

const rules = { ...STANDARD_RULES, layout: [...STANDARD_RULES.layout] };
const board = emptyBoard(rules.layout).with(7, '.....HORN......');
const read = (line: string) => readMove(line, { board, rack: '?AEFMT', rules });

describe('a typed Scrabble move', () => {
  it.each([
    ['h6 farm', 'FARM', 'is the tiles of the rack when it is all lower case'],
    ['h6 fo.m', 'Fo.M', 'uses a blank for a letter that the rack lacks'],
    ['h6 tart', 'TARt', 'uses a blank for the second of a letter held once'],
    ['h6 sirs', 'sIRS', 'uses no more blanks than there are'],
    ['h6 fARM', 'fARM', 'keeps the blanks of a word with capitals'],
    ['play farm h6', 'FARM', 'may name the word first'],
  ])('"%s", read as %s, %s', (line, word) => {
    expect(read(line)).toEqual({ ok: true, value: { type: 'play', at: 'h6', word } });
  });

  it.each([
    ['PASS', { type: 'pass' }],
    ['/challenge', { type: 'challenge' }],
    ['swap a e ?', { type: 'exchange', tiles: 'ae?' }],
    ['pass 9a', { type: 'play', at: '9a', word: 'PASS' }],
  ])('reads "%s"', (line, value) => {
    expect(read(line)).toEqual({ ok: true, value });
  });

  it.each([
    ['8h chorro', { word: '[CH]O[rr]O' }],
    ['8h CHOrrO', { word: '[CH]O[rr]O' }],
    ['8h [ch]O', { word: '[ch]O' }],
    ['8h echó', { word: 'E[CH]O' }],
    ['swap ch e', { tiles: '[ch]e' }],
  ])('reads "%s" in Spanish tiles', (line, move) => {
    const spanish = { ...rules, tiles: officialTiles('spanish'), language: 'spanish' } as const;
    const position = { board: [...emptyBoard(rules.layout)], rack: readTiles('?EOO[CH]'), rules: spanish };
    expect(readMove(line, position)).toMatchObject({ value: move });
  });

  it('is a move or a refusal that shows how to type one, whatever the line', () => {
    const property = fc.property(fc.constantFrom('', 'h6 ', '8z '), fc.string({ unit: 'binary' }), (start, rest) => {
      const move = read(start + rest);
      expect(move.ok ? move.value.type : move.error.detail).toMatch(/^play$|8H horn/);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
