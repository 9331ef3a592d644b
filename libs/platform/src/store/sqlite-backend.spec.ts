import { join } from 'node:path';
import Database from 'libsql';
import { temporaryFolders } from '../testing/surroundings';
import { SqliteBackend } from './sqlite-backend';
import { storeContract } from './store.contract';

describe('the SQLite store', () => {
  const folder = temporaryFolders();

  describe('as any store', () => {
    storeContract(() => {
      const file = join(folder(), 'store.db');
      return () => Promise.resolve(new SqliteBackend(file));
    });
  });

  it('refuses a file from a later release', () => {
    const file = join(folder(), 'store.db');
    new Database(file).exec('PRAGMA user_version = 2');
    expect(() => new SqliteBackend(file)).toThrow('written by a newer Wordmill');
  });
});
