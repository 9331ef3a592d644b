import { join } from 'node:path';
import type { Settings } from '../settings/settings';
import type { Blobs } from './blobs';
import { FolderBlobs } from './folder-blobs';

/** The blobs that the settings name. A thread can call this too, and read its range without the main thread. */
export async function openBlobs(
  settings: Pick<Settings, 'WORDMILL_DATA' | 'S3_URL'>,
  warn?: (message: string) => void,
): Promise<Blobs> {
  if (!settings.S3_URL) return new FolderBlobs(join(settings.WORDMILL_DATA, 'blobs'));
  const { S3Blobs } = await import('./s3/s3-blobs');
  return new S3Blobs(settings.S3_URL, warn);
}
