import { createHash } from 'node:crypto';
import { ENGLISH, type JobRecord, type VersionRecord, versionRecords } from '@wordmill/contracts';
import { type Change, put, type Stored, unchanged } from '@wordmill/platform';

const ID_DIGITS = 32;

/** The id of the version that an upload becomes. The same file under two names is one version. */
export function versionIdOf(
  { book, upload, options }: Pick<JobRecord, 'book' | 'upload' | 'options'>,
  tokenRules: number,
): string {
  const { encoding = '', language = '', boilerplate } = options;
  const identity = JSON.stringify([upload.hash, encoding, language, boilerplate, tokenRules, book === ENGLISH]);
  return createHash('sha256').update(identity).digest('hex').slice(0, ID_DIGITS);
}

/**
 * Goes into every commit that points to a stored version. The sweep deletes only a version whose mark has stood, so
 * either this commit or that deletion fails.
 */
export function keepAlive({ id, revision, value }: Stored<VersionRecord>): Change {
  return value.unusedSince === undefined
    ? unchanged(versionRecords, id, revision)
    : put(versionRecords, id, { version: value.version }, revision);
}
