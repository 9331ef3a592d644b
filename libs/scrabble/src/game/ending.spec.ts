import type { RuleOptions } from '../rules';
import { after, attempt, gameWith, layOut, refusalOf } from '../testing/games';
import { resign } from './ending';

const board = layOut(['8F HORN']).board;
const endgame = (racks: string[], options: RuleOptions = {}) => gameWith(racks, options, { bag: '', board });
const passes = (count: number) => Array.from({ length: count }, () => 'pass');

describe('going out', () => {
  it('gains 17 from racks of Q, AE and K, which lose 10, 2 and 5', () => {
    const game = after(endgame(['S', 'Q', 'AE', 'K']), '8J S');
    expect(game.scores).toEqual([8 + 17, -10, -2, -5]);
    expect(game.ending).toEqual({ reason: 'went-out', winner: 0 });
  });

  it('needs an empty bag', () => {
    expect(after(gameWith(['S', 'Q'], {}, { bag: 'E', board }), '8J S').ending).toBeNull();
  });

  it('ends the game even when another player owes a turn', () => {
    const lostTurn = after(endgame(['ST', 'Q'], { challenge: 'double' }), '8J S', 'failed');
    expect(after(lostTurn, '8E T', 'pass')).toMatchObject({
      scores: [8 + 9 + 10, -10],
      ending: { reason: 'went-out' },
    });
  });

  it('ends the game before later seats have had as many turns', () => {
    expect(after(endgame(['Q', 'S', 'K']), 'pass', '8J S').ending).toEqual({ reason: 'went-out', winner: 1 });
  });

  it('can be challenged, and the next player may only do that or accept', () => {
    const out = after(endgame(['X', 'AT'], { challenge: 'single' }), '8J X');
    expect(out).toMatchObject({ ending: null, turn: 1 });
    expect(refusalOf(attempt(out, 'H8 .AT'))?.code).toBe('challenge-or-pass');
    expect(after(out, 'upheld')).toMatchObject({ ending: null, racks: ['X', 'AT'], scores: [0, 0], board, turn: 1 });
  });

  it.each([
    ['single', 10],
    ['double', 10],
    ['five-point', 15],
  ] as const)('ends the game when a challenge to it fails under %s', (challenge, score) => {
    const game = after(endgame(['S', 'AT'], { challenge }), '8J S', 'failed');
    expect(game).toMatchObject({ scores: [score, -2], ending: { reason: 'went-out', winner: 0 } });
  });

  it('does not win for a player who is still behind', () => {
    expect(after({ ...endgame(['S', 'A']), scores: [0, 50] }, '8J S').ending?.winner).toBe(1);
  });
});

describe('six scoreless turns', () => {
  const stuck = gameWith(['EELRVVW', 'EIKOSTT'], {}, { scores: [24, 0] });

  it('finish EELRVVW on 24 at 8, and EIKOSTT on 0 at -11', () => {
    expect(after(stuck, ...passes(5)).ending).toBeNull();
    expect(after(stuck, ...passes(6))).toMatchObject({ scores: [8, -11], ending: { reason: 'scoreless', winner: 0 } });
  });

  it('must be in a row', () => {
    expect(after(stuck, ...passes(5), '8H KITS', ...passes(5)).ending).toBeNull();
  });

  it('include exchanges, and a play of blanks that scores nothing', () => {
    expect(after(gameWith(['??AAAAA', 'EIKOSTT']), '8H at', '-K', ...passes(4)).ending?.reason).toBe('scoreless');
  });

  it('count a withdrawn play and a pass as two', () => {
    const game = gameWith(['EELRVVW', 'EIKOSTT'], { challenge: 'double' });
    expect(after(game, '8H VVW', 'upheld', 'pass').scoreless).toBe(2);
    expect(after(game, ...passes(4), '8H VVW', 'upheld', 'pass').ending?.reason).toBe('scoreless');
  });

  it('can end with a withdrawal, which settles the rack that was put back', () => {
    const game = gameWith(['EELRVVW', 'EIKOSTT'], { challenge: 'single' });
    expect(after(game, ...passes(5), '8H KT', 'upheld').scores).toEqual([-16, -11]);
  });
});

describe('the result', () => {
  it('is a tie on equal scores, whoever led before the racks were settled', () => {
    const game = gameWith(['Q', 'A'], {}, { scores: [29, 20] });
    expect(after(game, ...passes(6))).toMatchObject({ scores: [19, 19], ending: { winner: null } });
  });

  it('goes to the best of the others when the leader resigns', () => {
    const game = resign(gameWith(['A', 'B', 'C'], {}, { scores: [90, 5, 7] }), 0);
    expect(game).toMatchObject({ scores: [90, 5, 7], ending: { reason: 'resigned', winner: 2 } });
  });

  it('is final', () => {
    const game = resign(after(endgame(['ST', 'A'], { challenge: 'single' }), '8J S'), 0);
    expect(['pass', 'upheld'].map((move) => refusalOf(attempt(game, move))?.code)).toEqual(['game-over', 'game-over']);
  });
});
