import fc from 'fast-check';
import { resign } from '../game/ending';
import { after, gameWith, must, randomGames } from '../testing/games';
import { exportGcg } from './export';
import { replayGcg } from './replay';

describe('exporting a game', () => {
  it('writes plain GCG, with dots for tiles played through', () => {
    const start = gameWith(['HORNS', 'FAMQ'], { challenge: 'five-point' }, { bag: '' });
    const game = after(start, '8F HORN', 'failed', 'H6 FARM', 'pass', '8J Q', 'upheld', '8J S', 'pass');
    expect(exportGcg(game, { names: ['Player 1', 'Red'], books: ['english'] }).split('\n')).toEqual([
      '#character-encoding UTF-8',
      '#player1 Player_1 Player 1',
      '#player2 Red Red',
      '#description Book Scrabble with the words of english',
      '>Player_1: HNORS 8F HORN +14 14',
      '#note Red challenged a valid play.',
      '>Player_1: S (challenge) +5 19',
      '>Red: AFMQ H6 FA.M +9 9',
      '>Player_1: S - +0 19',
      '>Red: Q 8F ....Q +17 26',
      '>Red: Q -- -17 9',
      '>Player_1: S 8F ....S +8 27',
      '>Player_1:  (Q) +10 37',
      '>Red: Q (Q) -10 -1',
      '',
    ]);
  });

  it('keeps players of the same name apart, and a name from becoming a turn', () => {
    const game = resign(after(gameWith(['HORN', 'A', 'B']), '8F HORN'), 1);
    const names = ['Red', 'red', 'x\n>Red_1: (Q) +20 34'];
    const { players } = must(replayGcg(exportGcg(game, { names, books: ['a\n>b'] })));
    expect(players.map(({ name, score }) => [name, score])).toEqual([
      ['Red', 14],
      ['red', 0],
      ['x >Red_1: (Q) +20 34', 0],
    ]);
  });

  it('gives a record that replays to the same board and scores, whatever the rules and names', () => {
    const anyNames = fc.array(fc.string({ unit: 'binary', maxLength: 4 }), { minLength: 4, maxLength: 4 });
    const property = fc.property(randomGames, anyNames, (positions, names) => {
      const game = positions.at(-1)!;
      const replay = must(replayGcg(exportGcg(game, { names: names.slice(0, game.racks.length), books: names })));
      expect(replay.players.map(({ score }) => score)).toEqual(game.scores);
      expect(replay).toMatchObject({ board: game.board, notices: [] });
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });
});

describe('a record whose two players share a nickname', () => {
  it('is read by turn order, through challenges, exchanges and the last racks', () => {
    const ofTwo = randomGames.map((positions) => positions.at(-1)!).filter(({ racks }) => racks.length === 2);
    const property = fc.property(ofTwo, (game) => {
      const record = exportGcg(game, { names: ['North', 'South'], books: [] });
      const seatsIn = (text: string) => must(replayGcg(text)).turns.map(({ seat, total }) => [seat, total]);
      expect(seatsIn(record.replace(/North|South/g, 'Quackle'))).toEqual(seatsIn(record));
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});
