import { versionRecords } from '@wordmill/contracts';
import type { Blobs } from '../blobs';
import { defineCollection } from '../store/collection';
import type { Store } from '../store/store';

const SAMPLED_VERSIONS = 20;

/** One record, `id`, that tells this store from any other. */
export const identityRecords = defineCollection<string>({ name: 'store-identity', format: 1 });

/** How many of a sample of the store's texts are not among the blobs. A built-in book can be made again. */
export async function sampleTexts(
  store: Store,
  blobs: Blobs,
  { builtIn = false } = {},
): Promise<{ sampled: number; missing: number }> {
  const versions = (await store.list(versionRecords, { limit: SAMPLED_VERSIONS })).filter(
    ({ value }) => (builtIn || !value.version.builtIn) && value.unusedSince === undefined,
  );
  const found = await Promise.all(versions.map(({ value }) => blobs.stat(value.version.text.hash)));
  return { sampled: found.length, missing: found.filter((blob) => !blob).length };
}

/** Whether the store's books were put among other blobs than these, which have never been its own or are no longer. */
export async function areBlobsElsewhere(store: Store, blobs: Blobs): Promise<boolean> {
  const id = (await store.get(identityRecords, 'id'))?.value;
  if ((await blobs.enrolled()).some((enrolled) => enrolled === id)) return false;
  return (await sampleTexts(store, blobs)).missing > 0;
}

/** What to tell a host whose blobs are elsewhere. */
export const BLOBS_ELSEWHERE =
  "The library's books are not in the place that S3_URL or WORDMILL_DATA names. Put back the earlier setting, and " +
  'move them with "wordmill move-books --to PLACE" before you change it. If they are lost, empty the store too.';
