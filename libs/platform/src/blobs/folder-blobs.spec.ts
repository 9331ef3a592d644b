import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolders, until } from '../testing/surroundings';
import { blobsContract } from './blobs.contract';
import { FolderBlobs, whenFree } from './folder-blobs';

const newFolder = temporaryFolders();

describe('blobs in a folder', () => {
  blobsContract(() => {
    const folder = newFolder();
    const unfinished = async () => (await readdir(join(folder, 'unfinished')).catch(() => [])).length;
    return { blobs: new FolderBlobs(folder), unfinished };
  });

  it('lets what has arrived be read while the rest is awaited', async () => {
    const blobs = new FolderBlobs(newFolder());
    let told: [string, number] | undefined;
    async function* arriving() {
      yield Buffer.alloc(2 ** 20, 'a');
      await until(() => told !== undefined);
      expect([told![1], (await readFile(blobs.draftPath(told![0])!)).length]).toEqual([2 ** 20, 2 ** 20]);
      yield Buffer.from('b');
    }
    expect((await blobs.put(arriving(), (...draft) => (told = draft))).size).toBe(2 ** 20 + 1);
    expect(blobs.draftPath('../stores')).toBeUndefined();
  });
});

describe('a file that another program holds', () => {
  const failing = (...codes: string[]) =>
    jest.fn(() =>
      codes.length > 0 ? Promise.reject(Object.assign(new Error(), { code: codes.shift() })) : Promise.resolve(),
    );

  it('is tried again until it is free, but not for ever, and not for another fault', async () => {
    await expect(whenFree(failing('EPERM', 'EBUSY'), [0, 0])).resolves.toBeUndefined();
    await expect(whenFree(failing('EPERM', 'EPERM', 'EPERM'), [0, 0])).rejects.toMatchObject({ code: 'EPERM' });
    await expect(whenFree(failing('ENOSPC'), [0, 0])).rejects.toMatchObject({ code: 'ENOSPC' });
  });
});
