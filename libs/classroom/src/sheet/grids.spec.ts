import { seededRandom } from '@wordmill/kernel';
import { familiarEnglish } from '@wordmill/lexicon';
import fc from 'fast-check';
import { makeCrossword, makeWordSearch, numbersOf, squaresOf } from './grids';

const ordinary = [...familiarEnglish()].filter((word) => /^[a-z]{4,11}$/.test(word));
const fifteen = fc
  .uniqueArray(fc.nat(ordinary.length - 1), { minLength: 15, maxLength: 15 })
  .map((at) => at.map((i) => ordinary[i]!));
const SETTINGS = { seed: 1, numRuns: 15 };

/** The grid read along every line of one direction. */
function linesOf(rows, [down, across]: number[]) {
  const starts = rows.flatMap((letters, row) => letters.map((_, column) => [row, column]));
  return starts
    .filter(([row, column]) => rows[row - down!]?.[column - across!] === undefined)
    .map(([row, column]) => {
      let line = '';
      for (; rows[row]?.[column]; row += down, column += across) line += rows[row][column];
      return line;
    });
}

const timesIn = (rows, word: string) =>
  [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].flatMap((across) => (down || across ? linesOf(rows, [down, across]) : [])))
    .reduce((sum, line) => sum + [...line.matchAll(new RegExp(`(?=${word})`, 'g'))].length, 0);

function expectInPlace({ rows, words }) {
  for (const placed of words)
    expect(
      squaresOf(placed)
        .map(({ row, column }) => rows[row][column])
        .join(''),
    ).toBe(placed.word);
}

describe('a crossword', () => {
  it('places twelve or more of fifteen words, connected and numbered, and spells nothing else', () => {
    fc.assert(
      fc.property(fifteen, (words) => {
        const grid = makeCrossword(words, seededRandom('1'))!;
        expect(grid.words.length).toBeGreaterThanOrEqual(12);
        expectInPlace(grid);
        const runs = [...linesOf(grid.rows, [0, 1]), ...linesOf(grid.rows, [1, 0])].flatMap(
          (line) => line.match(/[^.]{2,}/g) ?? [],
        );
        expect(runs.sort()).toEqual(grid.words.map(({ word }) => word).sort());

        const squares = grid.words.map((placed) => squaresOf(placed).map(({ row, column }) => `${row} ${column}`));
        const reached = new Set([squares[0]!]);
        for (const word of reached)
          for (const other of squares) if (other.some((square) => word.includes(square))) reached.add(other);
        expect(reached.size).toBe(squares.length);

        const starts = grid.words.map(({ row, column }) => 100 * row + column);
        expect(numbersOf(grid)).toEqual(starts.map((start) => new Set(starts.filter((other) => other <= start)).size));
      }),
      SETTINGS,
    );
  });

  it('is made in any alphabet, and not of words that share no letter', () => {
    expect(makeCrossword(['рыбак', 'лодка', 'берег'], seededRandom('1'))!.words).toHaveLength(3);
    expect(makeCrossword(['abc', 'xyz'], seededRandom('1'))).toBeUndefined();
  });
});

describe('a word search', () => {
  it('has each word exactly once, in whichever direction it is read', () => {
    fc.assert(
      fc.property(fifteen, (words) => {
        const grid = makeWordSearch(words, [...words.join('')], () => false, seededRandom('1'))!;
        expectInPlace(grid);
        expect(grid.words.length).toBeGreaterThanOrEqual(13);
        for (const { word } of grid.words)
          expect(timesIn(grid.rows, word)).toBe(word === [...word].reverse().join('') ? 2 : 1);
      }),
      SETTINGS,
    );
  });

  it('has nothing unfit among a filler that would often spell it', () => {
    const search = (isUnfit) => makeWordSearch(['море', 'корм'], [...'абвгде'], isUnfit, seededRandom('1'))!.rows;
    expect(
      timesIn(
        search(() => false),
        'гад',
      ),
    ).toBeGreaterThan(0);
    expect(
      timesIn(
        search((text) => text === 'гад'),
        'гад',
      ),
    ).toBe(0);
  });
});
