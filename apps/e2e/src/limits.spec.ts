import { once } from 'node:events';
import type { Socket } from 'node:net';
import { gameRoutes, WordmillClient } from '@wordmill/contracts';
import { eventually, inBothModes, inMode } from './harness';
import { head, openRaw, readAll } from './hostile/raw-http';

const encoding = { message: 'abc', key: 1 };
const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));

inBothModes('the limits as they come', (system) => {
  beforeAll(() => system.addBook('sea', 'whale harpoon captain sailor ocean island'));

  it('let a class of 40 behind one address upload, look up and play, all at once', async () => {
    const client = new WordmillClient(system.url);
    const pupil = async (index: number) => {
      await system.addBook(`essay ${index}`, `Pupil ${index} saw a whale.`);
      const request = { kind: 'shuffle', books: ['sea'], players: [{ name: `Pupil ${index}` }] };
      const { game, seats } = (await system.post('/v1/games', request)).body;
      const bearer = seats[0].token;
      const stream = client.events(gameRoutes.events, { params: game, bearer });
      await stream.next();
      return { id: game.id, bearer, stream };
    };
    const lesson = (await Promise.all(many(40, pupil))).map(async ({ id, bearer, stream }) => {
      const seen: unknown[] = [];
      for (const word of ['one', 'two', 'three']) {
        seen.push((await system.get(`/v1/dictionary/${word}?books=sea`)).status);
        seen.push((await system.post(`/v1/games/${id}/moves`, { type: 'guess', word }, { bearer })).status);
        seen.push((await stream.next()).value?.id);
      }
      await stream.return(undefined);
      return seen;
    });
    expect(await Promise.all(lesson)).toEqual(many(40, () => [200, 200, '2', 200, 200, '3', 200, 200, '4']));
  });

  it('take as many books and stop words as they say, in any script, and no more', async () => {
    const exclude = (count: number) => encodeURIComponent(many(count, () => 'который').join());
    expect((await system.get(`/v1/books/sea/words?exclude=${exclude(2000)}`)).status).toBe(200);
    expect((await system.get(`/v1/books/sea/words?exclude=${exclude(2001)}`)).body.detail).toContain('2000');
    const books = (count: number) => many(count, () => 'sea').join();
    expect((await system.get(`/v1/dictionary/whale?books=${books(100)}`)).body.valid).toBe(true);
    expect((await system.get(`/v1/dictionary/whale?books=${books(101)}`)).body.detail).toContain('100');
  });

  it.each([
    ['PUT /v1/books/vast', 20 * 2 ** 30],
    ['POST /v1/cipher/encode', 2 ** 20],
    ['POST /v1/scrabble/replays', 2 ** 20],
  ])('refuse too long a body for %s before any of it is sent', async (line, limit) => {
    const socket = await openRaw(system.url, head(line, `Content-Length: ${limit + 1}`));
    expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
    socket.destroy();
  });

  it('do not let a connection that a browser opened in advance hold up the stop', async () => {
    const unused = readAll(await openRaw(system.url));
    await system.get('/healthz');
    expect(await system.services.programs[0]!.stop()).toBe(0);
    expect(await unused).toBe('');
  });
});

const [SLOW, OTHER] = ['127.0.0.2', '127.0.0.3'];

// These are the gateway's own, and the same in both modes.
inMode(
  'one process',
  'a slow client',
  (system) => {
    const held: Socket[] = [];
    const hold = async (line: string, ...headers: string[]) => {
      const socket = await openRaw(system.url, head(line, `X-Forwarded-For: ${SLOW}`, ...headers));
      return held[held.push(socket) - 1]!;
    };
    const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });
    const encodeFrom = (address: string) => system.post('/v1/cipher/encode', encoding, from(address));
    const leave = () => held.splice(0).forEach((socket) => socket.destroy());
    afterEach(leave);

    async function expectOnlyItToWait() {
      await eventually(async () => expect((await encodeFrom(SLOW)).body.detail).toContain('may hold 2 MiB'));
      expect((await encodeFrom(OTHER)).status).toBe(200);
      leave();
      await eventually(async () => expect((await encodeFrom(SLOW)).status).toBe(200));
    }

    it('that sends bodies slowly holds its share, and gets it back when it leaves', async () => {
      for (let i = 0; i < 3; i++) (await hold('POST /v1/cipher/encode', 'Content-Length: 1000000')).write('{');
      await expectOnlyItToWait();
    });

    it('that takes no answers holds its share, and gets it back when it leaves', async () => {
      await system.addBook('long', many(100_000, (i) => `${'w'.repeat(100)}${i}`).join(' '));
      await hold('GET /v1/books/long/words?limit=100000');
      await expectOnlyItToWait();
    });

    it('holds a quarter of the event streams, and leaves none behind, even if it pipelines them', async () => {
      const { game } = (await system.post('/v1/games', { kind: 'shuffle' })).body;
      const path = `/v1/games/${game.id}/events`;
      const statusFrom = async (address: string) => {
        const response = await fetch(system.url + path, from(address));
        await response.body?.cancel();
        return response.status;
      };
      const socket = await hold(`GET ${path}`);
      socket.write(head(`GET ${path}`, `X-Forwarded-For: ${SLOW}`).repeat(3));
      await once(socket, 'data');
      await eventually(async () => expect(await statusFrom(SLOW)).toBe(429));
      expect(await statusFrom(OTHER)).toBe(200);

      await eventually(async () => {
        leave();
        const answers = await Promise.all(many(4, async () => String(await once(await hold(`GET ${path}`), 'data'))));
        expect(answers.map((answer) => answer.slice(9, 12))).toEqual(many(4, () => '200'));
      });
    });
  },
  { variables: { WORDMILL_CLIENT_SHARE_MB: '2', WORDMILL_MAX_STREAMS: '16', WORDMILL_TRUST_PROXY: '127.0.0.1' } },
);
