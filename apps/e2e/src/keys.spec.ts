import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { allRoutes, WordmillClient } from '@wordmill/contracts';
import { addressOf, startApp } from '@wordmill/stack';
import { Api, eventually, inBothModes, type System } from './harness';
import { wordmill } from './harness/command';
import { openRaw, readAll } from './hostile/raw-http';

const KEY = 'the-key-of-the-key-tests';
const TEXT = 'The cold cord ran to a warm card, and a harpoon to the ward.';

/** The manual's table of roles: the routes that each row names, and its cells for nothing, reader, writer and API key. */
function rolesInManual() {
  const table = /^\| Routes .*\n.*\n((?:\|.*\n)+)/m.exec(readFileSync('docs/access.md', 'utf8'))![1]!;
  return table
    .trim()
    .split('\n')
    .map((row) => {
      const [routes, ...cells] = row.split('|').slice(1, -1);
      const named = [...routes!.matchAll(/`(\w+|\*) (\/[^`]*)`/g)].map(([, method, path]) => ({ method, path: path! }));
      return { named, cells: cells.map((cell) => cell.trim()) };
    });
}

async function makeKey(system: System, name: string, role: string) {
  const { status, body } = await system.post('/v1/keys', { name, role });
  expect(status).toBe(201);
  return body;
}

inBothModes(
  'named keys',
  (system) => {
    beforeAll(() => system.addBook('tale', TEXT));

    it("open what the manual's table says, route by route", async () => {
      const [reader, writer] = [await makeKey(system, 'Year 9', 'reader'), await makeKey(system, 'Staff', 'writer')];
      const rows = rolesInManual();
      for (const route of [...allRoutes.values()].filter(({ access = 'key' }) => access === 'key')) {
        const fits = ({ method, path }) =>
          (method === '*' ? route.method !== 'GET' : method === route.method) &&
          (path.endsWith('…') ? route.path.startsWith(path.slice(0, -1)) : route.path === path);
        const { cells } = rows.find(({ named }) => named.some(fits)) ?? rows.at(-1)!;
        // A request that is let in is refused for another reason, or finds nothing, and so does no work.
        const url = new WordmillClient(system.url).url(route, {
          params: route.example.params,
          query: { books: 'none', limit: 'x' },
        } as any);
        const seen: string[] = [];
        for (const bearer of ['key_000000000000_' + 'x'.repeat(32), reader.key, writer.key, KEY]) {
          const body = route.method === 'GET' ? undefined : '"';
          const headers = { authorization: `Bearer ${bearer}`, 'content-type': 'application/json' };
          const answer = await fetch(url, { method: route.method, headers, body });
          await answer.body?.cancel();
          seen.push([401, 403].includes(answer.status) ? String(answer.status) : 'yes');
        }
        expect([route.method, route.path, ...seen]).toEqual([route.method, route.path, ...cells]);
      }
    });

    it('let a reader play and ask on a line, and are listed without their secret', async () => {
      const { id, key } = await makeKey(system, 'Pupils', 'reader');
      const made = await system.post('/v1/games', { kind: 'shuffle', books: ['tale'] }, { bearer: key });
      expect((await system.get(`/v1/games/${made.body.game.id}`, { bearer: key })).status).toBe(200);
      const line = await openRaw(`tcp://127.0.0.1:${system.linePort}`, `AUTH ${key}\nQtale,harpoon\n`);
      expect(await readAll(line.end())).toBe('true\n');
      const listed = (await system.get('/v1/keys')).body.keys;
      expect(listed).toContainEqual({ id, name: 'Pupils', role: 'reader', createdAt: expect.any(String) });
      expect((await system.get('/v1/books', { bearer: `${key.slice(0, -4)}AAAA` })).status).toBe(401);
    });

    it('are named in the log beside each change to the library, and never shown there', async () => {
      const { id, key } = await makeKey(system, 'Librarian', 'writer');
      await system.put('/v1/books/added', TEXT, { bearer: key });
      const lines = () => system.log.split('\n').filter((line) => line.includes('"book":"added"') && line.includes(id));
      await eventually(() => expect(JSON.parse(lines()[0]!)).toMatchObject({ method: 'PUT', key: 'Librarian' }));
      expect(system.log).not.toContain(key.slice(-20));
    });

    it('are withdrawn on every gateway, open streams and line connections included', async () => {
      const variables = { ...system.variables, PORT: '0', WORDMILL_LINE_PORT: 'off' };
      const second = system.mode === 'distributed' ? startApp('gateway', variables) : undefined;
      try {
        const other = new Api(second ? await addressOf(second) : system.url, KEY);
        const { id, key } = await makeKey(system, 'Leaver', 'reader');
        const { game } = (await other.post('/v1/games', { kind: 'shuffle', books: ['tale'] }, { bearer: key })).body;
        const stream = await fetch(`${other.url}/v1/games/${game.id}/events`, {
          headers: { authorization: `Bearer ${key}` },
        });
        const line = await openRaw(`tcp://127.0.0.1:${system.linePort}`, `AUTH ${key}\n`);
        const [streamEnded, lineEnded] = [stream.text().catch(() => 'cut'), once(line.resume(), 'close')];
        expect([stream.status, line.destroyed]).toEqual([200, false]);

        expect((await system.delete(`/v1/keys/${id}`)).status).toBe(204);
        expect((await other.get('/v1/books', { bearer: key })).status).toBe(401);
        expect(await streamEnded).toBe('cut');
        await lineEnded;
        expect((await other.delete(`/v1/keys/${id}`)).body.code).toBe('unknown-key');
      } finally {
        await second?.kill();
      }
    });

    it('are managed from the command line', async () => {
      const keys = (...args: string[]) =>
        wordmill(['keys', ...args, '--server', system.url], { variables: { WORDMILL_API_KEY: KEY } });
      const bearer = (await keys('add', 'A script', '--role', 'writer')).stdout.trim();
      expect((await system.put('/v1/books/scripted', TEXT, { bearer })).status).toBeLessThan(300);
      const [, id] = /^(\w+) +writer +[\d-]+ +A script$/m.exec((await keys('list')).stdout)!;
      expect((await keys('remove', id!)).stdout).toBe(`Withdrew ${id}.\n`);
      expect((await system.get('/v1/books', { bearer })).status).toBe(401);
    });
  },
  // Longer than a test may take, so that only a withdrawal can end an idle connection.
  { variables: { WORDMILL_API_KEY: KEY, WORDMILL_LINE_IDLE_SECONDS: '600' } },
);
