import { newerFormat } from '../outage';

/** Records of one kind, each a JSON value under an id. A set is a collection whose ids share a prefix. */
export interface Collection<T> {
  readonly name: string;
  /** Raise it when the shape changes, and give `upgrade`. */
  readonly format: number;
  /** Turns a value of an earlier format into today's. */
  upgrade?(value: unknown, format: number): T;
  /** What `Store.cachedThrough` follows from this record to the cache. */
  tag?(value: T): string | undefined;
}

export function defineCollection<T>(collection: Collection<T>): Collection<T> {
  if (!/^[a-z][a-z-]*$/.test(collection.name)) throw new Error(`Bad name for a collection: ${collection.name}`);
  return collection;
}

/** A value with its format version, as text. */
export function encodeRecord<T>({ format }: Collection<T>, value: T): string {
  return JSON.stringify({ format, value });
}

/** A stored value in today's format. One from a later release is refused, so that it is never overwritten. */
export function decodeRecord<T>(collection: Collection<T>, data: string): T {
  const { format, value } = JSON.parse(data) as { format: number; value: unknown };
  if (format === collection.format) return value as T;
  if (format > collection.format) throw newerFormat(`A record in "${collection.name}"`, format, collection.format);
  if (!collection.upgrade) throw new Error(`"${collection.name}" has no upgrade from format ${format}.`);
  return collection.upgrade(value, format);
}
