import fc from 'fast-check';
import { after, attempt, gameWith, layOut, randomGames, refusalOf } from '../testing/games';
import { rackTilesFor, sortTiles } from '../tiles/rack';
import { allTiles } from '../tiles/tile-set';
import { challengeablePlay, unseenTiles } from './game';

const RACKS = ['HORNET?', 'FAMQUIZ'];

describe('a turn', () => {
  const start = gameWith(RACKS);

  it('scores a play, refills the rack and passes the turn', () => {
    const game = after(start, '8F HORN');
    expect(game).toMatchObject({ scores: [14, 0], turn: 1 });
    expect([game.racks[0]!.length, game.bag.length]).toEqual([7, 82]);
  });

  it('takes tiles only from the rack, each once', () => {
    expect(refusalOf(attempt(start, '8F HORSE'))).toEqual({ code: 'not-on-rack', detail: 'Your rack is short of S.' });
    expect(refusalOf(attempt(start, '8F TOOT'))?.detail).toBe('Your rack is short of O, T.');
  });

  it('spends a blank on a lower-case letter, and explains case to a player who has too few', () => {
    expect(after(gameWith(RACKS, {}, { bag: '' }), '8F HORsE').racks[0]).toBe('NT');
    expect(refusalOf(attempt(start, '8F horn'))?.detail).toContain('Lower case in a word means a blank');
  });

  it('draws before it puts exchanged tiles back', () => {
    const game = after(gameWith(RACKS, {}, { bag: 'AAAAAAA' }), '-h?');
    expect(game).toMatchObject({ racks: ['AAENORT', 'AFIMQUZ'], bag: '?AAAAAH', turn: 1, scoreless: 1 });
  });

  it('refuses an exchange with fewer than seven tiles in the bag', () => {
    expect(refusalOf(attempt(gameWith(RACKS, {}, { bag: 'AAAAAA' }), '-H'))?.code).toBe('bag-too-small');
  });

  it('refuses an exchange of nothing, or of tiles that the player lacks', () => {
    expect(refusalOf(attempt(start, '-'))?.code).toBe('no-tiles-played');
    expect(refusalOf(attempt(start, '-HH'))?.code).toBe('not-on-rack');
  });

  it('hides from a seat the bag and the other racks, and from a spectator every rack', () => {
    const game = gameWith(['AB', 'CD'], {}, { bag: 'E' });
    expect([unseenTiles(game, 0), unseenTiles(game, null)]).toEqual(['CDE', 'ABCDE']);
  });
});

describe('a challenge', () => {
  it.each(['single', 'double', 'five-point'] as const)(
    'that is upheld under %s restores board, rack, bag and score, and the challenger moves',
    (challenge) => {
      const before = after(gameWith(RACKS, { challenge }), '8F HORN');
      const { board, racks, bag, scores } = before;
      expect(after(before, 'H6 QU.Z', 'upheld')).toMatchObject({ board, racks, bag, scores, turn: 0 });
    },
  );

  it.each([
    ['single', 'nothing', { scores: [14, 0], turn: 1, scoreless: 0 }],
    ['double', 'the turn', { scores: [14, 0], turn: 0, scoreless: 1 }],
    ['five-point', 'five points to the other player', { scores: [19, 0], turn: 1, scoreless: 0 }],
  ] as const)('that fails under %s costs %s', (challenge, _, expected) => {
    expect(after(gameWith(RACKS, { challenge }), '8F HORN', 'failed')).toMatchObject(expected);
  });

  it('to the opening frees the star again', () => {
    const game = after(gameWith(RACKS, { challenge: 'single' }), '8F HRON', 'upheld');
    expect(refusalOf(attempt(game, '9F FAM'))?.code).toBe('must-cover-star');
  });

  it.each([
    ['under void', 'void', ['8F HORN']],
    ['before any play', 'single', []],
    ['a second time', 'single', ['8F HORN', 'failed']],
    ['once another turn has gone by', 'single', ['8F HORN', 'pass']],
  ] as const)('is refused %s', (_, challenge, moves) => {
    const game = after(gameWith(RACKS, { challenge }), ...moves);
    expect(challengeablePlay(game)).toBeUndefined();
    expect(refusalOf(attempt(game, 'upheld'))?.code).toBe('nothing-to-challenge');
  });

  it('that fails with an empty bag does not end a game in which everyone holds tiles', () => {
    for (const challenge of ['single', 'double', 'five-point'] as const) {
      const game = gameWith(['SE', 'AT'], { challenge }, { bag: '', board: layOut(['8F HORN']).board });
      expect(after(game, '8J S', 'failed').ending).toBeNull();
    }
  });
});

describe('random games', () => {
  it('keep every tile accounted for, every rack as full as the bag allows, and the scores equal to the sheet', () => {
    const seen = new Set<string>();
    const property = fc.property(randomGames, (positions) => {
      for (const { board, racks, bag, rules, scores, history, ending } of positions) {
        const onBoard = rackTilesFor([...board.join('').replaceAll('.', '')].map((tile) => ({ tile })));
        expect(sortTiles(onBoard + racks.join('') + bag)).toBe(allTiles(rules.tiles));
        expect(racks.every((rack) => rack.length === rules.rackSize || (!bag && rack.length < rules.rackSize))).toBe(
          true,
        );
        const sums = scores.map((_, seat) =>
          history.reduce((sum, line) => sum + (line.seat === seat ? line.score : 0), 0),
        );
        expect(scores).toEqual(sums);
        if (ending) for (const name of [ending.reason, ...history.map(({ type }) => type)]) seen.add(name);
      }
      expect(JSON.parse(JSON.stringify(positions.at(-1)))).toEqual(positions.at(-1));
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
    expect([...seen]).toEqual(expect.arrayContaining(['went-out', 'scoreless', 'resigned', 'withdrawal', 'exchange']));
  });
});
