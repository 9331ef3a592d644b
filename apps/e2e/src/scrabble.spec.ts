import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inBothModes, type System } from './harness';
import { wordmill } from './harness/command';

const TALE = 'The sheep crossed the field. An aa is a kind of lava.';
const players = [{ name: 'North' }, { name: 'South' }];

/** A bag of nothing but A's, so that every rack is known. */
const allAs = (count: number) => ({ A: { count, value: 1 }, B: { count: 0, value: 3 } });

async function sitDown(system: System, options: object, more: object = {}) {
  const { status, body } = await system.post('/v1/games', {
    kind: 'scrabble',
    books: ['tale'],
    players,
    options,
    ...more,
  });
  expect(status).toBe(201);
  const path = `/v1/games/${body.game.id}`;
  const as = (seat: number) => ({ bearer: body.seats[seat].token });
  return {
    path,
    as,
    created: body.game,
    move: (seat: number, move: object) => system.post(`${path}/moves`, move, as(seat)),
    play: (seat: number, at: string, word: string) =>
      system.post(`${path}/moves`, { type: 'play', at, word }, as(seat)),
  };
}

inBothModes(
  'Book Scrabble',
  (system) => {
    beforeAll(() => system.addBook('tale', TALE));

    it('deals the standard game, and shows a rack to its own seat alone', async () => {
      const { path, as } = await sitDown(system, {}, { books: ['english'] });
      const { body } = await system.get(path, as(1));
      expect(body).toMatchObject({ kind: 'scrabble', status: 'playing', turn: 0, bag: 86, winner: null, notices: [] });
      expect([body.rack, body.board]).toEqual([expect.stringMatching(/^[A-Z?]{7}$/), Array(15).fill('.'.repeat(15))]);
      expect((await system.get(path)).body).not.toHaveProperty('rack');
    });

    it('refuses a move out of turn, against the rules or not in the book, and changes nothing', async () => {
      const { path, as, play, created } = await sitDown(system, { tiles: allAs(30) });
      const before = await system.get(path, as(0));
      const answers = [await play(1, '8H', 'AA'), await play(0, '1A', 'AA'), await play(0, '8H', 'AAA')];
      expect(answers.map(({ status, body }) => [status, body.code])).toEqual([
        [409, 'not-your-turn'],
        [422, 'must-cover-star'],
        [422, 'unknown-word'],
      ]);
      expect(answers[2]!.body.detail).toBe('AAA is not in tale.');
      expect((await system.get(path, as(0))).body).toEqual(before.body);
      expect(created.notices).toEqual([expect.stringContaining('english')]);
    });

    it('plays to the end through challenges, and exports a record that replays to the result', async () => {
      const { path, as, play, move } = await sitDown(system, {
        tiles: allAs(4),
        rackSize: 2,
        bonus: 10,
        challenge: 'five-point',
      });
      const dry = await system.post(`${path}/dry-runs`, { type: 'play', at: '8H', word: 'AA' }, as(0));
      const played = await play(0, '8H', 'AA');
      expect([dry.body.outcome, played.body.outcome]).toEqual(Array(2).fill({ score: 14, words: ['AA'] }));
      expect((await system.get(`${path}/record.gcg`)).status).toBe(409);

      const { body } = await move(1, { type: 'challenge' });
      const evidence = { book: 'tale', quote: 'An aa is a kind of lava.', chapter: null, page: null, position: 7 };
      expect(body.outcome.challenge).toEqual({ upheld: false, verdicts: [{ word: 'AA', valid: true, evidence }] });
      expect(body.game).toMatchObject({ status: 'over', winner: 0, players: [{ score: 21 }, { score: -2 }] });
      expect((await system.get(`${path}/quotations/aa`, as(1))).body).toMatchObject({
        word: 'AA',
        evidence,
        meaning: { lemma: 'aa' },
      });
      expect((await system.get(`${path}/quotations/sheep`, as(1))).status).toBe(404);

      const replay = await system.post('/v1/scrabble/replays', (await system.get(`${path}/record.gcg`)).body);
      expect(replay.body).toMatchObject({ players: body.game.players, board: body.game.board, notices: [] });
    });

    it('answers a repeated move with the game as it then was', async () => {
      const { path, as, move } = await sitDown(system, { tiles: allAs(30) });
      const once = { ...as(0), headers: { 'idempotency-key': 'opening' } };
      const open = () => system.post(`${path}/moves`, { type: 'play', at: '8H', word: 'AA' }, once);
      const first = await open();
      expect((await move(1, { type: 'pass' })).body.game.history).toHaveLength(2);
      expect((await open()).body).toEqual(first.body);
    });

    it('withdraws an invalid play when it is challenged', async () => {
      const { path, as, play, move } = await sitDown(system, { challenge: 'double' }, { seed: 7 });
      const { board, rack, bag, players } = (await system.get(path, as(0))).body;
      expect((await play(0, '8H', rack.replaceAll('?', 'q'))).status).toBe(200);
      expect((await move(1, { type: 'challenge' })).body.outcome.challenge.upheld).toBe(true);
      expect((await system.get(path, as(0))).body).toMatchObject({ board, rack, bag, players, turn: 1 });
    });

    it('lands exactly one of several moves that race, at two replicas when there are two', async () => {
      for (let round = 0; round < 5; round++) {
        const { path, play } = await sitDown(system, { tiles: allAs(30) });
        const answers = await Promise.all(['8H', '8G', 'H8', 'H7'].map((at) => play(0, at, 'AA')));
        expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
        const { board, version } = answers.find(({ status }) => status === 200)!.body.game;
        expect((await system.get(path)).body).toMatchObject({ board, version, bag: 14, turn: 1 });
      }
    });

    it('plays a Russian book with its own tiles, and refuses a Chinese one with the reason', async () => {
      await Promise.all([
        system.addBook('ru', 'Да, да: ад, дада, ада, аа, дд.'),
        system.addBook('zh', '我们喜欢读书，他们喜欢写字。'),
      ]);
      const { path, as, play } = await sitDown(system, { tiles: 'book', rules: 'classroom' }, { books: ['ru'] });
      const word = (await system.get(path, as(0))).body.rack.slice(0, 2);
      expect((await play(0, '8H', word)).body.outcome).toEqual({
        score: 4,
        words: [expect.stringMatching(/^[АД]{2}$/)],
      });
      const refused = await system.post('/v1/games', {
        kind: 'scrabble',
        books: ['zh'],
        players,
        options: { tiles: 'book' },
      });
      expect([refused.status, refused.body.detail]).toEqual([422, expect.stringContaining('upper and lower case')]);
    });

    it.each(['latin1', 'utf8'] as const)('replays a record in undeclared %s', async (encoding) => {
      const gcg = '#player1 écarlate Écarlate\r\n#player2 azul Azul\r\n>écarlate: DEJMNOT 8d JETON +42 42\r\n';
      const { body } = await system.post('/v1/scrabble/replays', Buffer.from(gcg, encoding));
      expect(body).toMatchObject({
        players: [{ name: 'Écarlate', score: 40 }, { score: 0 }],
        turns: [{ score: 40, recorded: 42 }],
      });
    });

    it('refuses a faulty record by its line, and a file that is no text or too large', async () => {
      const files = [
        '#player1 a A\n>a: AT 1A AT +6 6',
        Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
        '#'.repeat(2 ** 20 + 1),
      ];
      const answers = await Promise.all(files.map((file) => system.post('/v1/scrabble/replays', file)));
      expect(answers.map(({ status }) => status)).toEqual([422, 415, 413]);
      expect(answers[0]!.body.detail).toMatch(/^Line 2: .*star/);
    });

    it(`is played at the terminal, ${system.mode === 'distributed' ? 'on a server' : 'on a plain file'}`, async () => {
      const [book, house] = [join(system.dataFolder, 'tale'), join(system.dataFolder, 'house.json')];
      writeFileSync(book, TALE);
      writeFileSync(house, JSON.stringify({ tiles: allAs(4), rackSize: 2, bonus: 0 }));
      const where = system.mode === 'distributed' ? ['tale', '--server', system.url] : [book];
      const flags = ['-p', 'North', '-p', 'South', '--size', '5', '--challenge', 'single', '--options', house];
      const input = ['1a aa', 'quote sheep', '3c aa', 'quote', 'challenge'].join('\n');
      const { status, stdout } = await wordmill(['play', 'scrabble', ...where, ...flags], { input });
      expect(stdout).toMatch(/SHEEP has not been played[^]*AA can still be challenged/);
      expect(stdout).toContain('must cover the star on C3');
      expect(stdout).toContain(' 3  =  .  A  A  =');
      expect(stdout).toContain('AA is valid: "An aa is a kind of lava."');
      expect([status, stdout]).toEqual([0, expect.stringContaining('North wins! North: 6, South: -2.')]);
    });
  },
  { replicas: { 'game-service': 2 } },
);
