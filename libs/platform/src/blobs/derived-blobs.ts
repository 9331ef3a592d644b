import { createHash } from 'node:crypto';
import { type BlobRef, derivedRecords } from '@wordmill/contracts';
import type { Clock } from '@wordmill/kernel';
import { ANY_REVISION, put } from '../store/writes';
import type { Store } from '../store/store';
import type { Blobs } from './blobs';

/** The sweep drops a derived blob at this age, so that one nobody wants any more does not stay for ever. */
export const DERIVED_BLOB_LIFE_MS = 30 * 24 * 3600_000;
// Made again a day early, so that none is swept while it is being read.
const USABLE_MS = DERIVED_BLOB_LIFE_MS - 24 * 3600_000;

/** What a derived blob is made from. `key` names its kind, its format version and its options. */
export interface Derivation {
  readonly versions: readonly string[];
  readonly key: string;
}

/**
 * The blob made from some book versions, made now if need be. The sweep keeps it as long as all those versions.
 * Replicas that race each make it, and either result serves.
 */
export async function derivedBlob(
  { store, blobs, clock }: Readonly<{ store: Store; blobs: Blobs; clock: Clock }>,
  { versions, key }: Derivation,
  make: () => Promise<Uint8Array | AsyncIterable<Uint8Array>>,
): Promise<BlobRef> {
  const id = createHash('sha256')
    .update(JSON.stringify([key, versions]))
    .digest('hex');
  const known = (await store.get(derivedRecords, id))?.value;
  if (known && clock.now() - known.madeAt < USABLE_MS && (await blobs.stat(known.blob.hash))) return known.blob;
  const blob = await blobs.put(await make());
  await store.commit(put(derivedRecords, id, { versions, blob, madeAt: clock.now() }, ANY_REVISION));
  return blob;
}
