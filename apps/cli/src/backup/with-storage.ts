import { openStorage, readSettings, type Storage } from '@wordmill/platform/storage';
import type { StorageFlags } from './command';

/** Opens the storage that the flags and the environment name, for as long as `work` takes. */
export async function withStorage<T>(
  { data }: StorageFlags,
  options: { readonly create: boolean },
  work: (storage: Storage) => Promise<T>,
): Promise<T> {
  const settings = readSettings({ ...process.env, ...(data !== undefined && { WORDMILL_DATA: data }) });
  const storage = await openStorage(settings, options);
  return work(storage).finally(() => storage.close());
}
