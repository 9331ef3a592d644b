import { channel } from 'node:diagnostics_channel';
import type { StoragePart } from '@wordmill/contracts';
import { Problem } from '@wordmill/contracts/problem';

/** The problem for a part of the system that cannot be reached. */
export function unavailable(part: string, why: string): Problem {
  return new Problem('service-unavailable', `The ${part} ${why}.`, { away: [part] });
}

/** Where adapters, which know no log or bus, announce that they are out of room. */
export const STORAGE_FULL_CHANNEL = 'wordmill:storage-full';

/** The problem for a write that there is no room for. */
export function storageFull(part: StoragePart, detail: string): Problem {
  channel(STORAGE_FULL_CHANNEL).publish({ part, detail });
  return new Problem('storage-full', detail);
}

/** The problem for data that a later release wrote. */
export function newerFormat(what: string, found: number, known: number): Problem {
  return new Problem(
    'newer-format',
    `${what} has format ${found}, and this release reads up to ${known}: it was written by a newer Wordmill.`,
  );
}

/** Waits for work that cannot be cancelled, but no longer than `ms`. */
export function withDeadline<T>(work: Promise<T>, ms: number, part: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(unavailable(part, `did not answer within ${ms / 1000} s`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The `code` of a system or library error, such as `ENOENT`. */
export function errorCode(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}

/** The message of anything caught. */
export function errorMessage(error: unknown): string {
  if (error instanceof AggregateError && error.message === '') return errorMessage(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Something that stops a start and that the host can put right. It is printed as one line. */
export class StartupError extends Error {}
