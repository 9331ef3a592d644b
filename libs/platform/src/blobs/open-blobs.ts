import { join } from 'node:path';
import type { Settings } from '../settings/settings';
import type { Blobs } from './blobs';
import { FolderBlobs } from './folder-blobs';

/** The blobs that the settings name. A thread can call this too, and read its range without the main thread. */
export function openBlobs(settings: Pick<Settings, 'WORDMILL_DATA' | 'S3_URL'>): Promise<Blobs> {
  return Promise.resolve(new FolderBlobs(join(settings.WORDMILL_DATA, 'blobs')));
}
