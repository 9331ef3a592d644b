import { join } from 'node:path';
import { ManualClock } from '@wordmill/kernel';
import Database from 'libsql';
import { temporaryFolders } from '../testing/surroundings';
import { defineCollection } from './collection';
import { SqliteBackend } from './sqlite-backend';
import { Store } from './store';
import { storeContract } from './store.contract';

describe('the SQLite store', () => {
  const folder = temporaryFolders();

  describe('as any store', () => {
    storeContract(() => {
      const file = join(folder(), 'store.db');
      return () => Promise.resolve(new SqliteBackend(file));
    });
  });

  it('keeps a cached value until its own clock says that the time is up', async () => {
    const clock = new ManualClock();
    const backend = new SqliteBackend(join(folder(), 'store.db'), clock);
    const store = new Store(backend);
    const names = defineCollection<string>({ name: 'names', format: 1, tag: (version) => version });
    await store.update(names, 'a', () => 'v1');
    await store.cache([{ tag: 'v1', key: 'whale', value: '1' }], 60_000);
    clock.advance(59_999);
    expect(await store.cachedThrough(names, ['a'], 'whale')).toEqual(['1']);
    clock.advance(1);
    expect(await store.cachedThrough(names, ['a'], 'whale')).toEqual([undefined]);
    await backend.close();
  });

  it('refuses a file from a later release', () => {
    const file = join(folder(), 'store.db');
    new Database(file).exec('PRAGMA user_version = 2');
    expect(() => new SqliteBackend(file)).toThrow('written by a newer Wordmill');
  });
});
