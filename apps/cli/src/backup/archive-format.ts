// An archive is a gzipped tar: the manifest, then each holding after the blobs that it is the first to need.
import { decodeRecord, encodeRecord, newerFormat } from '@wordmill/platform/storage';
import { z } from 'zod';
import { CommandError } from '../terminal/exit';
import { ARCHIVED, type Entry, type Holding, KINDS } from './holding';

/** Format 1 is the same, with only books and games. */
const FORMAT = 2;

export const MANIFEST = 'wordmill-backup.json';
export const BLOB_FOLDER = 'blobs/';
export const HOLDING_FOLDER = 'holdings/';

const manifestSchema = z.object({ format: z.int() });
const entrySchema = z.object({ collection: z.string(), id: z.string(), record: z.unknown() });
const holdingSchema = z.object({ kind: z.enum(KINDS), root: entrySchema, parts: z.array(entrySchema) });

export function encodeManifest(release: string, madeAt: Date): string {
  return JSON.stringify({ format: FORMAT, release, madeAt });
}

/** Refuses the manifest of a later format. */
export function checkManifest(json: string): void {
  const { format } = manifestSchema.parse(JSON.parse(json));
  if (format > FORMAT) throw newerFormat('The archive', format, FORMAT);
}

export function encodeHolding({ kind, root, parts }: Holding): string {
  const encode = ({ collection, id, value }: Entry): z.input<typeof entrySchema> => ({
    collection: collection.name,
    id,
    record: JSON.parse(encodeRecord(collection, value)),
  });
  return JSON.stringify({ kind, root: encode(root), parts: parts.map(encode) });
}

function decodeEntry({ collection: name, id, record }: z.output<typeof entrySchema>): Entry {
  const collection = ARCHIVED.find((known) => known.name === name);
  if (!collection) throw new CommandError(`The archive holds "${name}" records: it was written by a newer Wordmill.`);
  return { collection, id, value: decodeRecord(collection, JSON.stringify(record)) };
}

/** A holding with its records in today's formats. One from a later release is refused. */
export function decodeHolding(json: string): Holding {
  const { kind, root, parts } = holdingSchema.parse(JSON.parse(json));
  return { kind, root: decodeEntry(root), parts: parts.map(decodeEntry) };
}
