import { LRUCache } from 'lru-cache';

const MOST_BYTES = 80 * 2 ** 20;
const BYTES_AN_ENTRY = 500;

// A reader asks one question after another about the same books. A version never changes, so nothing here goes stale.
let recent: LRUCache<string, object> | undefined;

const memory = (): LRUCache<string, object> => (recent ??= new LRUCache({ maxSize: MOST_BYTES }));

/** Whether something is in this thread's memory. */
export function isRemembered(key: string): boolean {
  return memory().has(key);
}

/** Something that was read or worked out from indexes: from this thread's memory, or made now and kept while it fits. */
export async function remembered<T extends Readonly<{ byteLength: number }>>(
  key: string,
  make: () => Promise<T>,
): Promise<T> {
  const known = memory().get(key);
  if (known) return known as T;
  const made = await make();
  memory().set(key, made, { size: BYTES_AN_ENTRY + made.byteLength });
  return made;
}
