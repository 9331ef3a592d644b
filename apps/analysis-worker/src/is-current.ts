import { type afterReadyQueues, bookRecords, type PayloadOf } from '@wordmill/contracts';
import type { Store } from '@wordmill/platform';

/** Whether work behind `ready` is still wanted: its book has not been replaced or deleted, or it names no book. */
export async function isCurrent(
  { version, book }: PayloadOf<typeof afterReadyQueues.details>,
  store: Store,
): Promise<boolean> {
  return book === undefined || (await store.get(bookRecords, book))?.value.current?.version === version;
}
