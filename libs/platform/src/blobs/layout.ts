import { MissingBlobError } from './blobs';

// A folder and a bucket are laid out alike, so a library moves from one to the other by being copied.

/** Holds writes that have not ended. */
export const UNFINISHED = 'unfinished';
/** Holds an empty file for each store that keeps its books here. */
export const STORES = 'stores';

/** Where a blob lies: `<first two digits>/<hash>`. */
export function placeOf(hash: string): string {
  if (!/^[0-9a-f]{64}$/.test(hash)) throw new MissingBlobError(hash);
  return `${hash.slice(0, 2)}/${hash}`;
}

/** The hash of the blob at a place, unless what lies there is no blob. */
export function hashAt(place: string): string | undefined {
  return /^([0-9a-f]{2})\/(\1[0-9a-f]{62})$/.exec(place)?.[2];
}
