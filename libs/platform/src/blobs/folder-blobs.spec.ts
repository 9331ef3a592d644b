import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolders } from '../testing/surroundings';
import { blobsContract } from './blobs.contract';
import { FolderBlobs } from './folder-blobs';

const newFolder = temporaryFolders();

describe('blobs in a folder', () => {
  blobsContract(() => {
    const folder = newFolder();
    const unfinished = async () => (await readdir(join(folder, 'unfinished')).catch(() => [])).length;
    return { blobs: new FolderBlobs(folder), unfinished };
  });
});
