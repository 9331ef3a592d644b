import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allRoutes, gameRoutes, quizRoutes, WordmillClient } from '@wordmill/contracts';
import { createClient } from 'redis';
import { inBothModes, type System } from './harness';
import { head, openRaw, readAll } from './hostile/raw-http';

const [KEY, FRIEND, SEED] = ['the-key-of-the-access-tests', 'https://friend.example', 'a-seed-to-keep-quiet'];
const TEXT = `The cold cord ran to a warm card, and a harpoon to the ward. Xylophones are private.
  An at as be do ex go he if in is it me no of on or so up us we.`;
const routes = [...allRoutes.values()];
const ofGame = routes.filter(({ access, path }) => access === 'game' && path.startsWith('/v1/games/'));

async function start(system: System, kind: string, options = {}) {
  const players = [{ name: 'North' }, { open: true }];
  const { body } = await system.post('/v1/games', { kind, books: ['tale'], players, options, seed: SEED });
  const [{ token: north }, { invite }] = body.seats;
  const path = `/v1/games/${body.game.id}`;
  const south = (await system.post(`${path}/join`, { invite }, { bearer: null })).body.token;
  const move = async (bearer: string, made: object) => (await system.post(`${path}/moves`, made, { bearer })).body;
  return { id: body.game.id, path, north, south, invite, watch: body.watch, move };
}

/** Asks a route with its example, about this game. */
async function ask(system: System, route: (typeof routes)[number], id: string, bearer: string) {
  const { params, query, body } = route.example as Record<string, any>;
  const request = { params: { ...params, id, name: 'tale' }, query } as any;
  const sent = route === gameRoutes.join ? { invite: bearer } : body;
  return fetch(new WordmillClient(system.url).url(route, request), {
    method: route.method,
    headers: { authorization: `Bearer ${bearer}`, 'last-event-id': '0' },
    body: typeof sent === 'object' ? JSON.stringify(sent) : sent,
  });
}

/** All that each route of a game will tell this bearer, refusals included. */
async function allTold(system: System, id: string, bearer: string) {
  const { version } = (await system.get(`/v1/games/${id}`)).body;
  let told = '';
  for (const route of ofGame.filter((one) => one !== gameRoutes.move && one !== gameRoutes.invite)) {
    for await (const piece of (await ask(system, route, id, bearer)).body!) {
      told += Buffer.from(piece).toString();
      if (route === gameRoutes.events && new RegExp(`id: ${version}\n.*\n\n`).test(told)) break;
    }
  }
  return told;
}

async function allStored({ mode, dataFolder, variables }: System) {
  if (mode === 'one process') {
    const files = readdirSync(dataFolder).filter((file) => file.startsWith('store.db'));
    return files.map((file) => readFileSync(join(dataFolder, file), 'latin1')).join();
  }
  const redis = await createClient({ url: process.env['REDIS_URL'] }).connect();
  const keys = await redis.keys(`${variables['WORDMILL_NAMESPACE']}:record:*`);
  return JSON.stringify([
    keys,
    await Promise.all(keys.map((key) => redis.hGetAll(key))).finally(() => redis.destroy()),
  ]);
}

inBothModes(
  'access',
  (system) => {
    beforeAll(() => system.addBook('tale', TEXT));

    it('gives a token, an invite and a watch token no book and no other game, on any route', async () => {
      const [ours, theirs] = [await start(system, 'scrabble'), await start(system, 'scrabble')];
      const { quiz } = (await system.post('/v1/quizzes', { books: ['tale'], list: ['harpoon'] })).body;
      for (const route of routes.filter((one) => one.access !== 'public' && one !== quizRoutes.join)) {
        for (const bearer of [ours.north, ours.invite, ours.watch]) {
          const { code } = await (
            await ask(system, route, route.path.includes('/quizzes/') ? quiz.id : theirs.id, bearer)
          ).json();
          expect([route.path, code]).toEqual([route.path, route.access === 'game' ? 'wrong-token' : 'unauthorized']);
        }
      }
      const quotation = await system.get(`${ours.path}/quotations/xylophones`, { bearer: ours.north });
      expect(quotation.body.code).toBe('word-not-played');
    });

    it('takes the key as a Bearer token alone, and whole', async () => {
      const statusWith = async (authorization: string, query = '') =>
        (await system.get(`/v1/books${query}`, { headers: { authorization } })).status;
      const wrong = [KEY, `Basic ${KEY}`, 'Bearer ', `Bearer ${KEY.slice(0, -1)}`, `Bearer ${KEY.toUpperCase()}`];
      for (const authorization of wrong) expect(await statusWith(authorization, `?access_token=${KEY}`)).toBe(401);
      expect(await statusWith(`bearer ${KEY}`)).toBe(200);
      expect(await readAll(await openRaw(system.url, head('HEAD /v1/books', 'Connection: close')))).toContain(' 401 ');
    });

    describe('tells nobody else, and writes in no log,', () => {
      type Game = Awaited<ReturnType<typeof start>>;

      async function expectKept(game: Game, secrets: string[]) {
        const hidden = [...secrets, SEED, KEY, game.north, game.invite];
        for (const bearer of [game.south, game.watch, KEY]) {
          const told = await allTold(system, game.id, bearer);
          expect(told).toContain('"type":"moved"');
          expect(hidden.filter((secret) => told.includes(secret))).toEqual([]);
        }
        const open = system.log + String((await system.get('/metrics', { bearer: null })).body);
        expect(open).toContain('games.move');
        expect([...hidden, game.south, game.watch, game.id].filter((secret) => open.includes(secret))).toEqual([]);
      }

      it('a rack, the tiles exchanged, or a hint', async () => {
        const game = await start(system, 'scrabble', { hints: true, rackSize: 10 });
        const hinted = await game.move(game.north, { type: 'hint' });
        const { rack } = hinted.game;
        const exchanged = await game.move(game.north, { type: 'exchange', tiles: rack.slice(0, 6) });
        const hint = `"word":"${hinted.outcome.hints[0].word}"`;
        expect(await allTold(system, game.id, game.north)).toContain(exchanged.game.rack);
        await expectKept(game, [rack.slice(0, 6), exchanged.game.rack, hint]);
      });

      it('an unsolved word', async () => {
        const game = await start(system, 'shuffle', { minLength: 7, maxLength: 7 });
        await game.move(game.north, { type: 'guess', word: 'wrong' });
        const { scramble } = (await system.get(game.path)).body;
        await expectKept(game, [scramble.includes('h') ? 'harpoon' : 'private']);
      });

      it("a rival's steps and hints on a ladder", async () => {
        const game = await start(system, 'ladder', { from: 'cold', to: 'warm' });
        expect((await game.move(game.north, { type: 'hint' })).outcome.hint).toBe('cord');
        await game.move(game.north, { type: 'step', word: 'cord' });
        await expectKept(game, ['"cord', '"card', '"ward']);
      });
    });

    it('stores neither tokens nor the key', async () => {
      const { id, north, south, invite, watch } = await start(system, 'shuffle');
      const stored = await allStored(system);
      expect(stored).toContain(id);
      expect([north, south, invite, watch, KEY].filter((secret) => stored.includes(secret.slice(-20)))).toEqual([]);
    });

    it.each([
      ['/v1/books/tale', 200],
      ['/v1/dictionary/%E0%A4%A', 400],
      ['/v1/books?limit=0', 400],
      ['/v1/nothing', 404],
      ['/v1/books/nothing', 404],
      ['/v1/books/tale/events', 200],
      ['/v1/books/tale/words?format=csv', 200],
    ])('lets a listed origin alone read %s, and no browser run it', async (path, status) => {
      const listed = await system.get(path, { headers: { origin: FRIEND } });
      expect([listed.status, Object.fromEntries(listed.headers)]).toMatchObject([
        status,
        {
          'access-control-allow-origin': FRIEND,
          'content-security-policy': expect.stringContaining("default-src 'none'"),
          'x-content-type-options': 'nosniff',
        },
      ]);
      const other = await system.get(path, { headers: { origin: `${FRIEND}.example` } });
      expect([other.status >= 400, other.headers.get('access-control-allow-origin')]).toEqual([true, null]);
    });

    it('answers under its listed names alone, even to the key', async () => {
      const statusAs = async (host: string) => {
        const sent = head('GET /v1/books', `Authorization: Bearer ${KEY}`, 'Connection: close');
        return (await readAll(await openRaw(system.url, sent.replace('localhost', host)))).slice(9, 12);
      };
      expect(await statusAs('Words.example:443')).toBe('200');
      for (const host of ['words.example.other.example', 'localhost.example', '127.0.0.1.example']) {
        expect(await statusAs(host)).toBe('403');
      }
    });

    it.each(['/', '/docs', '/v1/books/tale/sheet.html'])('lets %s run no inline or foreign script', async (path) => {
      const { status, headers } = await system.get(path);
      const rules = new Map(
        headers
          .get('content-security-policy')!
          .split('; ')
          .map((rule) => [rule.split(' ')[0], rule.slice(rule.indexOf(' ') + 1)]),
      );
      const ownOrNone = expect.stringMatching(/^'(self|none)'$/);
      expect([status, rules.get('script-src') ?? rules.get('default-src'), rules.get('frame-ancestors')]).toEqual([
        200,
        ownOrNone,
        ownOrNone,
      ]);
    });

    it.each(['../x', 'a\\b', 'a,b', 'a\nb', 'a\0b', 'x'.repeat(201)])(
      'refuses the book name %j by name',
      async (name) => {
        const { body } = await system.put(`/v1/books/${encodeURIComponent(name)}`, TEXT);
        expect(body).toMatchObject({
          code: 'bad-book-name',
          detail: expect.stringContaining(JSON.stringify(name).slice(0, 50)),
        });
      },
    );

    it.each(['CON', '__proto__', 'constructor', 'a:b*', '%2e%2e', '"; x="<b>', '=1+1', '?#&', 'Кит 🐋'])(
      'keeps the book name %j as it is in paths, keys, headers, games and the line protocol',
      async (name) => {
        const [escaped, path] = [encodeURIComponent(name), `/v1/books/${encodeURIComponent(name)}`];
        expect((await system.addBook(name, TEXT)).name).toBe(name);
        expect((await system.get(`/v1/books?prefix=${escaped}`)).body.books).toMatchObject([{ name }]);
        expect((await system.get(`/v1/dictionary/harpoon?books=${escaped}`)).body.valid).toBe(true);
        expect((await system.post('/v1/games', { kind: 'shuffle', books: [name] })).body.game.books).toEqual([name]);
        expect((await system.get(`${path}/words?format=csv`)).headers.get('content-disposition')).toMatch(
          /^attachment; filename="[^"\\/]+"; filename\*=UTF-8''[\w%.!~-]+$/,
        );
        const line = await openRaw(`tcp://127.0.0.1:${system.linePort}`, `AUTH ${KEY}\nQ${name},harpoon\n`);
        expect(await readAll(line.end())).toBe('true\n');
        expect((await system.delete(path)).status).toBe(204);
        expect((await system.get(path)).status).toBe(404);
      },
    );
  },
  {
    variables: {
      WORDMILL_API_KEY: KEY,
      WORDMILL_CORS_ORIGINS: FRIEND,
      WORDMILL_ALLOWED_HOSTS: 'words.example',
      WORDMILL_LOG_LEVEL: 'debug',
    },
  },
);
