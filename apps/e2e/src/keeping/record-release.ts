// `npm run record-release`: keeps a data folder, a backup and the OpenAPI document of this release for later ones to open.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blobsOfVersion, bookRecords, ENGLISH, versionRecords } from '@wordmill/contracts';
import { releaseVersion } from '@wordmill/runtime';
import Database from 'libsql';
import { wordmill } from '../harness/command';
import { System } from '../harness/system';
import { furnish, portrait } from './household';
import { KEEP_GAMES, RELEASES } from './releases';

/** It would be nine tenths of the folder, and a Wordmill that lacks it adds it. */
function dropEnglish(data: string) {
  const store = new Database(join(data, 'store.db'));
  const take = (collection: string, id: string) => {
    const query = store.prepare('DELETE FROM records WHERE collection = ? AND id = ? RETURNING data');
    return JSON.parse((query.all(collection, id)[0] as { data: string }).data).value;
  };
  const { version } = take(versionRecords.name, take(bookRecords.name, ENGLISH).current.version);
  for (const { hash } of blobsOfVersion(version)) {
    rmSync(join(data, 'blobs', hash.slice(0, 2), hash), { force: true });
  }
  store.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  store.close();
}

async function record(folder: string) {
  if (existsSync(folder)) throw new Error(`${folder} exists. Raise the version in package.json first.`);
  const system = await new System('one process', { variables: KEEP_GAMES }).start();
  try {
    await system.get(`/v1/books/${ENGLISH}?wait=60`);
    const seats = await furnish(system);
    const save = (name: string, value: unknown) => writeFileSync(join(folder, name), `${JSON.stringify(value)}\n`);
    mkdirSync(folder, { recursive: true });
    save('seen.json', { seats, seen: await portrait(system, seats) });
    save('openapi.json', (await system.get('/openapi.json')).body);
    console.log((await wordmill(['backup', join(folder, 'backup.tar.gz'), '--data', system.dataFolder])).stdout);
    await system.services.stop();
    dropEnglish(system.dataFolder);
    for (const name of ['store.db', 'blobs']) {
      cpSync(join(system.dataFolder, name), join(folder, 'data', name), { recursive: true });
    }
  } finally {
    await system.stop();
  }
}

record(join(RELEASES, releaseVersion())).catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
