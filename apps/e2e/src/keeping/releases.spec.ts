import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openApiDocument } from '@wordmill/contracts';
import { startApp } from '@wordmill/stack';
import Database from 'libsql';
import { System } from '../harness';
import { wordmill } from '../harness/command';
import { breakingChanges } from './breaking-changes';
import { PLAYED_ON, playOn, portrait } from './household';
import { KEEP_GAMES, RELEASES } from './releases';

describe.each(readdirSync(RELEASES))('what release %s left', (release) => {
  const read = (name: string) => JSON.parse(readFileSync(join(RELEASES, release, name), 'utf8'));
  // An answer's provenance names the release that gives it.
  const { seats, seen } = JSON.parse(JSON.stringify(read('seen.json')), (key, value) =>
    key === 'release' ? undefined : value,
  );
  let data: string;
  let system: System;

  beforeEach(() => {
    data = mkdtempSync(join(tmpdir(), 'wordmill-release-'));
    system = new System('one process', { variables: { ...KEEP_GAMES, WORDMILL_DATA: data } });
  });

  afterEach(async () => {
    if (system.url) await system.stop();
    rmSync(data, { recursive: true, force: true });
  });

  const copyDataFolder = () => cpSync(join(RELEASES, release, 'data'), data, { recursive: true });
  const change = (sql: string) => new Database(join(data, 'store.db')).exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);

  it('opens whole from its data folder, and its games go on', async () => {
    copyDataFolder();
    await system.start();
    expect(await portrait(system, seats)).toMatchObject(seen);
    expect(await playOn(system, seats)).toEqual(PLAYED_ON);
  });

  it('opens whole from its backup, and its games go on', async () => {
    expect((await wordmill(['restore', join(RELEASES, release, 'backup.tar.gz'), '--data', data])).status).toBe(0);
    await system.start();
    expect(await portrait(system, seats)).toMatchObject(seen);
    expect(await playOn(system, seats)).toEqual(PLAYED_ON);
  });

  it('has an API that still serves its clients', () => {
    expect(breakingChanges(read('openapi.json'), JSON.parse(JSON.stringify(openApiDocument(release))))).toEqual([]);
  });

  it('is refused, and not touched, once a later release has changed the store', async () => {
    copyDataFolder();
    change('PRAGMA user_version = 99');
    const before = readFileSync(join(data, 'store.db'));
    const program = startApp('standalone', { WORDMILL_DATA: data, PORT: '0', WORDMILL_LINE_PORT: 'off' });
    await program.printed(/has format 99, .* newer Wordmill/);
    expect(await program.exited).toBe(1);
    expect(readFileSync(join(data, 'store.db')).equals(before)).toBe(true);
  });

  it("keeps a later release's game, and refuses to play it", async () => {
    const { id, tokens } = seats.ladder;
    copyDataFolder();
    change(`UPDATE records SET data = json_set(data, '$.format', 99) WHERE collection = 'games' AND id = '${id}'`);
    await system.start();
    const answer = await system.post(`/v1/games/${id}/moves`, { type: 'resign' }, { bearer: tokens[0] });
    expect(answer.body.code).toBe('newer-format');
    expect((await system.get(`/v1/games/${seats.shuffle.id}`)).status).toBe(200);
  });
});
