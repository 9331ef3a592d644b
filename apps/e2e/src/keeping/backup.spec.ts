import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Database from 'libsql';
import { eventually, hasServers, System } from '../harness';
import { wordmill } from '../harness/command';
import { furnish, PLAYED_ON, playOn, portrait, type Seats } from './household';

const folder = mkdtempSync(join(tmpdir(), 'wordmill-backup-'));
const archive = join(folder, 'library.tar.gz');
const started: System[] = [];
let original: System;
let seats: Seats;
let seen: Record<string, unknown>;

async function start(...made: ConstructorParameters<typeof System>) {
  started.push(new System(...made));
  return started.at(-1)!.start();
}

/** The archive with one piece of text changed for another of its length, which keeps the tar sound. */
function altered(from: string, to: string) {
  const file = join(folder, 'altered.tar.gz');
  const tar = gunzipSync(readFileSync(archive)).toString('latin1');
  expect(tar).toContain(from);
  const at = tar.lastIndexOf(from);
  writeFileSync(file, gzipSync(Buffer.from(tar.slice(0, at) + to + tar.slice(at + to.length), 'latin1')));
  return file;
}

beforeAll(async () => {
  original = await start('one process');
  seats = await furnish(original);
  seen = await portrait(original, seats);
  const { stdout } = await wordmill(['backup', archive, '--data', original.dataFolder]);
  expect(stdout).toMatch(/^Saved 5 books, 6 games, 1 corpus, 1 list and 1 quiz from /);
});

afterAll(async () => {
  await Promise.all(started.map((system) => system.stop()));
  rmSync(folder, { recursive: true, force: true });
});

describe('a backup made while Wordmill runs', () => {
  it('saves every collection that is not made again by itself', () => {
    const store = new Database(join(original.dataFolder, 'store.db'), { readonly: true });
    const stored = store.prepare('SELECT DISTINCT collection FROM records').pluck().all() as string[];
    const remade = ['derived-blobs', 'store-identity', 'research-runs', 'analysis-parts', 'book-files'];
    remade.push('library-revision', 'game-uptime', 'quiz-nicknames', 'deleted-books');
    const saved = gunzipSync(readFileSync(archive)).toString('latin1');
    expect(stored).toContain('games');
    expect(stored.filter((name) => !remade.includes(name) && !saved.includes(`"collection":"${name}"`))).toEqual([]);
  });

  it('brings everything back after a wipe, and the games go on', async () => {
    const data = join(folder, 'restored');
    expect(await wordmill(['restore', archive, '--data', data])).toMatchObject({
      status: 0,
      stdout: `Restored 5 books, 6 games, 1 corpus, 1 list and 1 quiz to ${data}.\n`,
    });
    const restored = await start('one process', { variables: { WORDMILL_DATA: data } });
    expect(await portrait(restored, seats)).toEqual(seen);
    expect(await playOn(restored, seats)).toEqual(PLAYED_ON);

    await restored.addBook('mill.txt', 'A later text.');
    const again = await wordmill(['restore', archive, '--data', data, '--json']);
    expect(JSON.parse(again.stdout)).toEqual({
      restored: { books: 0, games: 0 },
      kept: { books: 5, games: 6, corpora: 1, lists: 1, quizzes: 1 },
      differing: ['mill.txt'],
    });
    expect((await restored.get(`/v1/games/${seats['ladder']!.id}`)).body.steps).toBe(2);
  });

  if (hasServers)
    it('moves a library to the distributed mode and back, through pipes', async () => {
      const stack = await start('distributed');
      await stack.get('/v1/books/english?wait=60');
      const variables = { ...stack.variables, REDIS_URL: process.env['REDIS_URL'] };
      const astray = await wordmill(['restore', archive, '--data', join(folder, 'astray')], { variables });
      expect(astray).toMatchObject({ status: 2, stderr: expect.stringContaining("the store's texts are not there") });
      expect((await wordmill(['restore', '-'], { variables, input: readFileSync(archive) })).status).toBe(0);
      expect(await portrait(stack, seats)).toEqual(seen);

      // With no worker, this book is accepted and stays queued.
      await stack.services.programs.find(({ name }) => name === 'analysis-worker')!.kill();
      expect((await stack.put('/v1/books/late', 'Accepted, but not yet counted.')).body.status).toBe('queued');
      const saved = await wordmill(['backup', '-'], { variables });
      expect(saved.stderr).toMatch(/^Saved 6 books, 6 games, 1 corpus, 1 list and 1 quiz from Redis at /);
      expect(await playOn(stack, seats)).toEqual(PLAYED_ON);

      const home = await start('one process');
      await wordmill(['restore', '-', '--data', home.dataFolder], { input: saved.bytes });
      expect(await portrait(home, seats)).toEqual(seen);
      await eventually(async () => expect((await home.get('/v1/books/late')).body.stats?.words).toBe(5));
    });

  it('holds each game as it was at one moment, while moves are made', async () => {
    const players = [{ name: 'North' }, { name: 'South' }];
    const { body } = await original.post('/v1/games', { kind: 'shuffle', books: ['mill.txt'], players });
    const saving = wordmill(['backup', '-', '--data', original.dataFolder]);
    const progress = { isSaved: false };
    void saving.finally(() => (progress.isSaved = true));
    for (let turn = 0; !progress.isSaved; turn++) {
      await original.post(
        `/v1/games/${body.game.id}/moves`,
        { type: 'reveal' },
        { bearer: body.seats[turn % 2].token },
      );
    }
    const holding = gunzipSync((await saving).bytes)
      .toString()
      .split('\0')
      .find((entry) => entry.startsWith('{"kind":"game"') && entry.includes(body.game.id))!;
    const { root, parts } = JSON.parse(holding);
    expect(root.record.value.game.version).toBeGreaterThan(1);
    expect(parts.filter((part: any) => part.collection === 'game-log')).toHaveLength(root.record.value.game.version);
  });

  it('is for its owner alone, and replaces no file unasked', async () => {
    expect(statSync(archive).mode & 0o077).toBe(0);
    const { status, stderr } = await wordmill(['backup', archive, '--data', original.dataFolder]);
    expect([status, stderr]).toEqual([2, `wordmill: ${archive} exists. --force replaces it.\n`]);
  });

  it('is refused for a folder that holds no library', async () => {
    const empty = mkdtempSync(join(folder, 'empty-'));
    const { status, stderr } = await wordmill(['backup', '--data', empty], { cwd: empty });
    expect([status, stderr, readdirSync(empty)]).toEqual([2, expect.stringContaining('holds no library'), []]);
  });
});

describe('restoring writes nothing when the archive', () => {
  const written = (content: string | Uint8Array) => {
    writeFileSync(join(folder, 'written'), content);
    return join(folder, 'written');
  };

  it.each([
    ['is missing', () => join(folder, 'nowhere'), 'there is no such file'],
    ['is some other file', () => written('A book, by mistake.'), 'is not an archive made by'],
    ['is empty', () => written(''), 'is not an archive made by'],
    ['is cut short', () => written(readFileSync(archive).subarray(0, -12)), 'damaged or cut short'],
    ['holds a changed text', () => altered('The miller', 'The mailer'), 'does not match its hash'],
    ['is of a later format', () => altered('{"format":2,"release"', '{"format":9,"release"'), 'newer Wordmill'],
    ['holds a later record', () => altered('"record":{"format":1', '"record":{"format":9'), 'newer Wordmill'],
    ['holds a later collection', () => altered('"game-log"', '"game-new"'), 'newer Wordmill'],
  ])('%s', async (_, file, cause) => {
    const data = join(folder, 'untouched');
    const { status, stderr } = await wordmill(['restore', file(), '--data', data]);
    expect([status, stderr, existsSync(data)]).toEqual([2, expect.stringContaining(cause), false]);
  });
});
