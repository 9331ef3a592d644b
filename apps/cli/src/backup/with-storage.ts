import { openStorage, readSettings, type Storage } from '@wordmill/platform/storage';
import { environmentOf, type StorageFlags } from './storage-flags';

/** Opens the storage that the flags and the environment name, for as long as `work` takes. */
export async function withStorage<T>(
  flags: StorageFlags,
  options: { readonly create: boolean },
  work: (storage: Storage) => Promise<T>,
): Promise<T> {
  const settings = readSettings(environmentOf(flags));
  const storage = await openStorage(settings, options);
  return work(storage).finally(() => storage.close());
}
