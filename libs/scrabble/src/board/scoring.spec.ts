import fc from 'fast-check';
import { rulesFrom, type Rules, STANDARD_RULES } from '../rules';
import { layOut, must, randomGames, written } from '../testing/games';
import { type Board } from './board';
import { place } from './placement';

const OPENING = ['8F HORN', 'H6 FA.M', '10F PASTE', '9H .OB', '11E BIT'];
const classroom = must(rulesFrom({ rules: 'classroom' }));

/** Scores a turn from two boards alone: every run of letters, in rows and in columns, that holds a new tile. */
function slowScore(before: Board, after: Board, rules: Rules) {
  const squares = after.map((row, r) =>
    [...row].map((tile, c) => ({ tile, fresh: tile !== before[r]![c], symbol: rules.layout[r]![c]! })),
  );
  let total = squares.flat().filter(({ fresh }) => fresh).length === rules.rackSize ? rules.bonus : 0;
  for (const line of [...squares, ...squares[0]!.map((_, c) => squares.map((row) => row[c]!))]) {
    for (const { index, 0: text } of line
      .map(({ tile }) => tile)
      .join('')
      .matchAll(/[^.]{2,}/g)) {
      const run = line.slice(index, index + text.length);
      if (!run.some(({ fresh }) => fresh)) continue;
      let [sum, times] = [0, 1];
      for (const { tile, fresh, symbol } of run) {
        const live = fresh || (rules.premiums === 'always' && symbol !== '*') ? symbol : '.';
        sum += (rules.tiles[tile]?.value ?? 0) * ({ d: 2, t: 3, q: 4 }[live] ?? 1);
        times *= { '*': 2, D: 2, T: 3, Q: 4 }[live] ?? 1;
      }
      total += sum * times;
    }
  }
  return total;
}

describe('scoring a play', () => {
  it('counts a premium once: HORN, FARM, PASTE, MOB and BIT score 14, 9, 25, 16 and 16', () => {
    expect(layOut(OPENING).scores).toEqual([14, 9, 25, 16, 16]);
  });

  it('counts premiums on every use under classroom rules, except the star: 14, 9, 25, 18 and 22', () => {
    expect(layOut(OPENING, classroom).scores).toEqual([14, 9, 25, 18, 22]);
  });

  it('doubles the J and then the word in the opening 8D JETON, for 40', () => {
    expect(layOut(['8D JETON']).scores).toEqual([40]);
  });

  it('scores every word formed, the main one first', () => {
    const { board } = layOut(OPENING.slice(0, 3));
    expect(must(place(board, written('9H .OB'), STANDARD_RULES)).words).toEqual([
      { word: 'MOB', score: 8 },
      { word: 'NOT', score: 4 },
      { word: 'BE', score: 4 },
    ]);
  });

  it('gives a blank no value, then or later, but lets it double a word', () => {
    expect(layOut(['8H hORN', 'H8 .AT']).scores).toEqual([6, 2]);
  });

  it('adds 50 for seven tiles after the multipliers, and nothing under classroom rules', () => {
    expect(layOut(['8H RETAINS']).scores).toEqual([66]);
    expect(layOut(['8H RETAINS'], classroom).scores).toEqual([16]);
  });

  it('gives no bonus to a seven-letter word made with six tiles', () => {
    expect(layOut(['8H AT', 'I6 RE.AINS']).scores).toEqual([4, 9]);
  });

  it('multiplies word premiums together', () => {
    const rules = must(rulesFrom({ layout: ['T.*.Q', '.....', '.....', '.....', '.....'], rackSize: 5, bonus: 7 }));
    expect(layOut(['1A STONE'], rules).scores).toEqual([5 * 3 * 2 * 4 + 7]);
  });

  it('agrees with a slow reading of the whole board on every play of random games', () => {
    let plays = 0;
    const property = fc.property(randomGames, (positions) => {
      for (const [index, now] of positions.slice(1).entries()) {
        const entry = now.history[positions[index]!.history.length];
        if (entry?.type !== 'play') continue;
        plays++;
        expect(entry.score).toBe(slowScore(positions[index]!.board, now.board, now.rules));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
    expect(plays).toBeGreaterThan(300);
  });
});
