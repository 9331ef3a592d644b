import { allRoutes, type Route } from '@wordmill/contracts';
import fc from 'fast-check';
import { inBothModes, type System } from './harness';
import { checkAgainstContract } from './harness/conformance';
import { type Likely, oddRequests } from './hostile/odd-requests';
import { head, openRaw, readAll } from './hostile/raw-http';

/** Raise these to search further. */
const { MALFORMED_RUNS = '20', MALFORMED_SEED = '1' } = process.env;

const TEXT = `CHAPTER I

The cold cord ran to a warm card. A horn, a thorn and a whale!

CHAPTER II

Ward the word from the worm.`;
const WORDS = ['cold', 'warm', 'cord', 'HORN', 'the'];
const EMPTY_BOARD = Array<string>(15).fill('.'.repeat(15));
const TABLES = ['scrabble', 'shuffle', 'ladder', 'finished'];

function likelyFor({ method }: Route): Likely {
  const books = ['tale', ['tale']];
  return {
    ...Object.fromEntries(['word', 'words', 'from', 'to', 'q', 'text', 'message'].map((field) => [field, WORDS])),
    ...{ books, against: books, stoplist: books, prefix: ['ta'], name: [method === 'GET' ? 'tale' : 'spare'] },
    ...{ id: TABLES, at: ['8H', 'H8', '15O', '0A'], board: [EMPTY_BOARD], rack: ['HORN?'], tiles: ['A', '?'] },
    ...{ chapters: ['1'], where: [['year:1851']], by: ['year'], list: [['horn', 'whale']], title: ['Week 1'] },
    ...{ book: ['tale'], lemma: WORDS, answer: WORDS, question: [1], pattern: ['{title}'], listId: [] },
    ...{ language: ['fr'], encoding: ['utf-16', 'latin1'], cursor: ['1', '999999999'], key: [3] },
  };
}

async function deal(system: System, table: string) {
  if (table === 'lists')
    return { id: (await system.post('/v1/lists', { title: 'Week 1', book: 'tale', entries: [] })).body.id, bearer: '' };
  if (table === 'quizzes') {
    const { quiz, host } = (await system.post('/v1/quizzes', { books: ['tale'], list: ['thorn', 'whale'] })).body;
    return { id: quiz.id, bearer: host };
  }
  const kind = table === 'finished' ? 'scrabble' : table;
  const options = { scrabble: { hints: true, challenge: 'double' }, ladder: { from: 'cold', to: 'warm' } }[kind];
  const { body } = await system.post('/v1/games', { kind, books: ['tale'], options, seed: 1 });
  const [id, bearer] = [body.game.id, body.seats[0].token];
  if (table === 'finished') await system.post(`/v1/games/${id}/moves`, { type: 'resign' }, { bearer });
  return { id, bearer };
}

inBothModes('malformed input', (system) => {
  const tables = new Map<string, { id: string; bearer: string }>();
  const reached = new Set<Route>();
  beforeAll(async () => {
    await system.addBook('tale', TEXT, 'language=en');
    await system.patch('/v1/books/tale', { record: { year: 1851 } });
  });

  /** Puts a real game, quiz or list in place of a table's name. */
  async function seated(path: string) {
    const [, kind = '', name = ''] = /^\/v1\/(games|quizzes|lists)\/(\w+)/.exec(path) ?? [];
    if (!TABLES.includes(name)) return { path };
    const table = kind === 'games' ? name : kind;
    if (!tables.has(table)) tables.set(table, await deal(system, table));
    const { id, bearer } = tables.get(table)!;
    return { table, path: path.replace(name, id), authorization: bearer && `Bearer ${bearer}` };
  }

  const routes = [...allRoutes.values()].filter(({ path }) => path.startsWith('/v1/'));
  it.each(routes)('gets a documented answer, and no 500, from $method $path', async (route) => {
    const { method } = route;
    const property = fc.asyncProperty(oddRequests(route, likelyFor(route)), async (request) => {
      const { table, path, authorization = '' } = await seated(request.path);
      const response = await fetch(`${system.url}${path}?${request.query}`, {
        method,
        headers: { ...request.headers, authorization },
        body: request.body,
      });
      const { status, headers } = response;
      const type = headers.get('content-type') ?? '';
      if (response.ok) reached.add(route);
      if (type.includes('event-stream')) return response.body?.cancel();
      const body = type.includes('json') ? await response.json() : await response.text();
      // With a parameter empty, the address is no longer this route's.
      if (body.code === 'unknown-route' && /\/(\/|$)/.test(new URL(response.url).pathname)) return;
      checkAgainstContract(method, path, { status, headers, body });
      // Nothing is away, so only a slow machine can excuse a 503.
      if (status === 503) expect(body.detail).toMatch(/did not answer|too long/);

      if (table && response.ok && method !== 'GET') tables.delete(table);
      // Its bots would play on.
      if (status === 201 && body.game) await system.delete(`/v1/games/${body.game.id}`);
    });
    await fc.assert(property, {
      seed: Number(MALFORMED_SEED) * 1000 + (system.mode === 'distributed' ? 500 : 0) + routes.indexOf(route),
      numRuns: Number(MALFORMED_RUNS),
      endOnFailure: true,
      plugins: [fc.unbiased()],
    });
  });

  it('was near enough to right to get through most routes', () => {
    expect(routes.filter((route) => !reached.has(route)).length).toBeLessThan(routes.length / 4);
  });

  it.each([
    ['no HTTP at all', 'Qtale,cold\n', 400, 'not valid HTTP'],
    ['two lengths', head('PUT /v1/books/a', 'Content-Length: 1', 'Transfer-Encoding: chunked'), 400, 'not valid HTTP'],
    ['a broken chunk', `${head('PUT /v1/books/a', 'Transfer-Encoding: chunked')}zz\r\n`, 400, 'chunk size'],
    ['an endless address', head(`GET /v1/dictionary/${'a'.repeat(200_000)}`), 413, '128 KiB'],
  ])('answers %s with a problem', async (_, sent, status, cause) => {
    const [top, body] = (await readAll(await openRaw(system.url, sent))).split('\r\n\r\n');
    expect(top).toContain('application/problem+json');
    expect(JSON.parse(body!)).toMatchObject({ status, detail: expect.stringContaining(cause) });
  });

  it('has cost no process its life, and has logged no failure', () => {
    expect(system.services.programs.filter(({ isRunning }) => !isRunning)).toEqual([]);
    expect(system.log.split('\n').filter((line) => line.includes('"level":"error"'))).toEqual([]);
  });
});
