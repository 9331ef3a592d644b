import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gameRoutes, WordmillClient } from '@wordmill/contracts';
import { builtFile } from '@wordmill/runtime';
import { eventually, inBothModes, type System } from './harness';

const KEY = 'a-key-for-the-games-journeys';
const WORDS = 'whale harpoon captain sailor ocean island voyage lantern compass rigging cabin mast'.split(' ');
const RUNGS = 'cold cord card ward warm word worm bold lynx';
const sorted = (word: string) => [...word].sort().join('');
const unscramble = (scramble: string) => WORDS.find((word) => sorted(word) === sorted(scramble))!;
const miss = { type: 'guess', word: 'zzz' };
const invited = [{ name: 'North' }, { open: true }];

async function start(system: System, request = {}) {
  const { status, body } = await system.post('/v1/games', { kind: 'shuffle', books: ['sea'], ...request });
  expect([status, body.detail]).toEqual([201, undefined]);
  const path = `/v1/games/${body.game.id}`;
  const tokens = body.seats.map(({ token }) => token);
  return {
    ...body,
    path,
    tokens,
    view: async (bearer = body.watch) => (await system.get(path, { bearer })).body,
    move: (seat: number, move: object, key?: string) =>
      system.post(`${path}/moves`, move, { bearer: tokens[seat], headers: key ? { 'idempotency-key': key } : {} }),
    follow(after?: number) {
      const headers = after === undefined ? undefined : { 'last-event-id': String(after) };
      const events = new WordmillClient(system.url).events(gameRoutes.events, {
        params: { id: body.game.id },
        bearer: body.watch,
        headers,
      });
      return {
        close: () => events.return(undefined),
        async take(count: number) {
          const taken: any[] = [];
          while (taken.length < count) taken.push((await events.next()).value);
          return taken;
        },
      };
    },
  };
}

function terminal(args: string[], variables: object) {
  const child = spawn(process.execPath, [builtFile('apps/cli/main.js'), 'play', ...args], {
    env: { ...process.env, ...variables },
  });
  const seen = { child, output: '', exited: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (seen.output += String(text)));
  return seen;
}

const refusal = ({ status, body }) => [status, body.code];

inBothModes(
  'games',
  (system) => {
    beforeAll(() => Promise.all([system.addBook('sea', WORDS.join(' ')), system.addBook('rungs', RUNGS)]));

    it('plays Word Shuffle to 40, never showing the unsolved word or the seed', async () => {
      const { game, move, view } = await start(system, { seed: 'hush' });
      for (let seen = game; seen.status !== 'over';) {
        const word = unscramble(seen.scramble);
        expect(JSON.stringify([seen, await view()])).not.toMatch(new RegExp(`${word}|hush`));
        const { body } = await move(0, { type: 'guess', word });
        expect(body.outcome).toEqual({ correct: true, points: 5, word });
        seen = body.game;
      }
      expect(await view()).toMatchObject({ winner: 0, seeded: true, players: [{ score: 40 }, { score: 0 }] });
      expect(refusal(await move(0, miss))).toEqual([409, 'game-over']);
    });

    it('changes nothing for a move out of turn, of another game, or against the rules', async () => {
      const { move, view } = await start(system, {
        kind: 'ladder',
        books: ['rungs'],
        players: [{ name: 'North' }, { name: 'South' }],
        options: { from: 'cold', to: 'warm' },
      });
      expect(refusal(await move(1, { type: 'step', word: 'cord' }))).toEqual([409, 'not-your-turn']);
      expect(refusal(await move(0, miss))).toEqual([400, 'malformed-request']);
      expect(refusal(await move(0, { type: 'step', word: 'gold' }))).toEqual([422, 'unknown-word']);
      expect((await view()).version).toBe(1);
    });

    it('makes a move once for its Idempotency-Key, and gives the first answer again', async () => {
      const { move, view } = await start(system);
      const racing = await Promise.all([1, 2, 3, 4].map(() => move(0, miss, 'one')));
      await move(0, { type: 'reveal' });
      for (const { body } of [...racing, await move(0, miss, 'one')]) expect(body).toEqual(racing[0].body);
      expect(refusal(await move(0, { type: 'reveal' }, 'one'))).toEqual([422, 'idempotency-key-reused']);
      expect((await move(1, miss, 'one')).status).toBe(200);
      expect((await view()).version).toBe(4);
    });

    it('lands exactly one of several moves that race for a turn', async () => {
      const { move } = await start(system);
      const racing = await Promise.all([1, 2, 3, 4].map(() => move(0, { type: 'reveal' })));
      expect(racing.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    });

    it('seats the bearer of an invite once, with no API key', async () => {
      const { game, path, seats, view } = await start(system, { players: [...invited, { bot: 'easy' }] });
      expect([game.status, seats.map(Object.keys)]).toEqual(['waiting', [['token'], ['invite'], []]]);
      const join = (invite, key?) =>
        system.post(
          `${path}/join`,
          { invite, name: 'South' },
          { bearer: null, headers: key && { 'idempotency-key': key } },
        );
      expect(refusal(await join(seats[0].token))).toEqual([403, 'wrong-token']);
      expect(refusal(await join('guess'))).toEqual([401, 'unauthorized']);

      const { body } = await join(seats[1].invite, 'first');
      expect(await view(body.token)).toMatchObject({
        status: 'playing',
        seat: 1,
        players: [{}, { name: 'South' }, { bot: 'easy' }],
      });
      expect((await join(seats[1].invite, 'first')).body).toEqual(body);
      expect(refusal(await join(seats[1].invite))).toEqual([409, 'seat-taken']);
    });

    it('opens one game and nothing else to a token, and lets only a seat move', async () => {
      const [ours, theirs] = [await start(system, { players: invited }), await start(system)];
      const { invite } = ours.seats[1];
      for (const path of ['', '/history', '/events'].map((tail) => `${ours.path}${tail}`)) {
        expect(refusal(await system.get(path, { bearer: null }))).toEqual([401, 'unauthorized']);
        expect(refusal(await system.get(path, { bearer: theirs.tokens[0] }))).toEqual([403, 'wrong-token']);
      }
      expect(refusal(await system.post(`${ours.path}/moves`, {}, { bearer: 'nonsense' }))).toEqual([
        401,
        'unauthorized',
      ]);
      for (const bearer of [KEY, ours.watch, invite]) {
        expect(await ours.view(bearer)).toMatchObject({ seat: null });
        expect(refusal(await system.post(`${ours.path}/moves`, { type: 'resign' }, { bearer }))).toEqual([
          403,
          'not-a-player',
        ]);
      }
      for (const bearer of [ours.tokens[0], invite]) {
        const tries = [
          system.get('/v1/books/sea', { bearer }),
          system.post('/v1/games', { kind: 'shuffle' }, { bearer }),
          system.delete(ours.path, { bearer }),
        ];
        expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([401, 401, 401]);
        expect(system.log).not.toContain(bearer);
      }
    });

    it('streams each version once, and resumes after Last-Event-ID without a gap', async () => {
      const { move, follow, path } = await start(system);
      const live = follow();
      expect(await live.take(1)).toMatchObject([{ id: '1', data: { type: 'created' } }]);
      for (let i = 0; i < 14; i++) await move(Math.floor(i / 5) % 2, miss);
      const events: any[] = await live.take(14);
      expect(events.map(({ id, data }) => [Number(id), data.game.version])).toEqual(
        events.map((_, i) => [i + 2, i + 2]),
      );

      const resumed = follow(3);
      expect(await resumed.take(12)).toEqual(events.slice(2));
      await Promise.all([live.close(), resumed.close()]);
      const { body } = await system.get(`${path}/history?cursor=3&limit=2`);
      expect(body).toEqual({ events: events.slice(2, 4).map(({ data }) => ({ ...data, game: undefined })), next: '5' });
    });

    it('takes every seat into one rematch, where the other player begins', async () => {
      const { move, path, tokens, view } = await start(system, { players: [{ name: 'North' }, { name: 'South' }] });
      const rematch = (bearer) => system.post(`${path}/rematch`, undefined, { bearer });
      expect(refusal(await rematch(tokens[0]))).toEqual([409, 'game-not-over']);
      await move(1, { type: 'resign' });
      const answers = await Promise.all(tokens.map(rematch));
      const id = (await view()).rematch;
      expect(answers.map(({ body }) => [body.game.id, body.game.seat])).toEqual([
        [id, 1],
        [id, 0],
      ]);
      expect((await system.post(`/v1/games/${id}/moves`, miss, { bearer: tokens[1] })).status).toBe(200);
    });

    it('keeps its words for a game when the book is replaced', async () => {
      await system.addBook('changing', RUNGS);
      const { move } = await start(system, {
        kind: 'ladder',
        books: ['changing'],
        options: { from: 'cold', to: 'warm' },
      });
      await system.addBook('changing', 'cold gold');
      expect((await move(0, { type: 'step', word: 'gold' })).status).toBe(422);
      expect((await move(0, { type: 'step', word: 'cord' })).body.game).toMatchObject({ current: 'cord', steps: 1 });
    });

    it('solves ladders, and names a word that cannot be in one', async () => {
      const solve = async (query) => (await system.get(`/v1/ladder?books=rungs&${query}`)).body;
      expect(await solve('from=COLD&to=warm&avoid=word')).toEqual({
        steps: 4,
        path: ['cold', 'cord', 'card', 'ward', 'warm'],
      });
      expect(await solve('from=cold&to=warm&all&limit=1')).toMatchObject({ count: 3, paths: [expect.any(Array)] });
      expect(await solve('from=cold&to=lynx')).toEqual({ steps: null, path: null });
      expect(await solve('from=cold&to=gold')).toMatchObject({
        status: 422,
        detail: expect.stringContaining('"gold"'),
      });
    });

    it('is played from two terminals, one of which has only an invite', async () => {
      const server = ['--server', system.url];
      const host = terminal(['ladder', 'rungs', ...server, '--from', 'cold', '--to', 'card', '--open'], {
        WORDMILL_API_KEY: KEY,
      });
      host.child.stdin.end('bold\ncold\ncord\ncard\n');
      const ticket = await eventually(() => /--join (\S+)\n/.exec(host.output)![1]!);
      const guest = terminal(['ladder', ...server, '--join', ticket, '--player', 'South'], { WORDMILL_API_KEY: '' });
      guest.child.stdin.end('cord\ncard\n');
      await Promise.all([host.exited, guest.exited]);
      for (const { output } of [host, guest]) expect(output).toContain('South wins!');
    });

    it('plays a game of bots out across a kill, and remembers what was acknowledged', async () => {
      const people = await start(system);
      const answer = (await people.move(0, miss, 'before')).body;
      const bots = await start(system, { players: [{ bot: 'easy' }, { bot: 'easy' }], options: { target: 60 } });
      expect((await bots.view()).status).toBe('playing');
      const timed = await start(system, { kind: 'scrabble', options: { clock: { seconds: 600, increment: 900 } } });
      const [gained] = (await timed.move(0, { type: 'pass' })).body.game.clocks;
      await system.restart();
      const { clocks } = await timed.view();
      expect([clocks[0], gained > 600_000, clocks[1] <= 600_000]).toEqual([gained, true, true]);
      expect((await people.move(0, miss, 'before')).body).toEqual(answer);
      await eventually(async () => expect((await bots.view()).status).toBe('over'));
    });
  },
  { variables: { WORDMILL_API_KEY: KEY }, replicas: { 'game-service': 2 } },
);
