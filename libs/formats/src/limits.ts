import { Refused } from './refusal';

const MIB = 2 ** 20;

/** What one file may cost to unpack and extract. Plain text has no limit here. */
export interface Limits {
  /** Bytes unpacked, summed over every level of an archive. */
  readonly unpackedBytes: number;
  /** Entries, summed over every level of an archive. */
  readonly entries: number;
  /** Archives within one another. An EPUB or DOCX file counts as one. */
  readonly nesting: number;
  readonly seconds: number;
  readonly memoryBytes: number;
}

/** The limits for a file of `size` bytes. Prose packs about 3 to 1, and an archive bomb 1,000 to 1 or more. */
export function limitsFor(size: number): Limits {
  return {
    unpackedBytes: Math.min(Math.max(256 * MIB, 100 * size), 20 * 1024 * MIB),
    entries: 20_000,
    nesting: 4,
    seconds: Math.min(120 + 2 * Math.floor(size / MIB), 3600),
    memoryBytes: 1024 * MIB,
  };
}

/** A page that never closes some tag nests once more for each use of it, so real pages reach the thousands. */
const DEEPEST_MARKUP = 10_000;

/** Refuses markup whose elements lie within one another beyond the limit. Parsing it takes the square of its depth. */
export function checkNesting(depth: number): void {
  if (depth > DEEPEST_MARKUP) {
    throw new Refused(
      'nested-too-deep',
      `The markup is nested more than the limit of ${DEEPEST_MARKUP.toLocaleString('en')} deep.`,
    );
  }
}

/** A size as a refusal states it. */
export function inMebibytes(bytes: number): string {
  return `${Math.round(bytes / MIB).toLocaleString('en')} MiB`;
}
