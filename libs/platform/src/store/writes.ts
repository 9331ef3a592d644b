import { randomBytes } from 'node:crypto';
import type { RowWrite } from './backend';
import { type Collection, encodeRecord } from './collection';

/** What a write expects to find: a revision that was read, `undefined` for no record, or `ANY_REVISION`. */
export type Expected = string | undefined;
export const ANY_REVISION = '*';

/** One part of `Store.commit`. A `put`'s `revision` is the one that the record will have. */
export type Write = RowWrite;

function write(action: Write['action'], collection: { name: string }, id: string, expected: Expected): Write {
  return { action, collection: collection.name, id, expected: expected ?? '', revision: '', data: '', tag: '' };
}

/** Writes a record. */
export function put<T>(collection: Collection<T>, id: string, value: T, expected: Expected): Write {
  return {
    ...write('put', collection, id, expected),
    // Random, not counted, so a record that was deleted and made again never passes for the old one.
    revision: randomBytes(12).toString('base64url'),
    data: encodeRecord(collection, value),
    tag: collection.tag?.(value) ?? '',
  };
}

/** Deletes a record. */
export function remove<T>(collection: Collection<T>, id: string, expected: Expected): Write {
  return write('remove', collection, id, expected);
}

/** Changes nothing, but lets the commit through only if the record is as expected. */
export function unchanged<T>(collection: Collection<T>, id: string, expected: Expected): Write {
  return write('check', collection, id, expected);
}
