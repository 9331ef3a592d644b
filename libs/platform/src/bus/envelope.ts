import { Problem, type ProblemData } from '@wordmill/contracts';
import type { Trace } from '../observe/trace';
import { newerFormat } from '../outage';

const FORMAT = 1;

/** The largest message either way; RabbitMQ 4 drops the connection at 16 MiB. */
export const MAX_MESSAGE_BYTES = 8 * 1024 * 1024;

/** What travels on the bus. */
export interface Envelope {
  /** A call's name. */
  readonly name?: string;
  /** When a call's caller gives up, in milliseconds since 1970. */
  readonly deadline?: number;
  /** Names a call that its caller may abandon. */
  readonly id?: string;
  readonly trace?: Trace;
  readonly data?: unknown;
  /** In a reply, in place of `data`. */
  readonly problem?: ProblemData;
}

/** Writes an envelope, or throws `tooLarge` for one that the bus does not carry. */
export function seal(envelope: Envelope, tooLarge: 'too-large' | 'answer-too-large' = 'too-large'): string {
  const body = JSON.stringify({ format: FORMAT, ...envelope });
  if (body.length * 3 > MAX_MESSAGE_BYTES && Buffer.byteLength(body) > MAX_MESSAGE_BYTES) {
    const what = tooLarge === 'too-large' ? 'request' : 'answer';
    throw new Problem(tooLarge, `The ${what} is over ${MAX_MESSAGE_BYTES / 2 ** 20} MiB. Ask for less at a time.`);
  }
  return body;
}

/** Reads an envelope, or throws for one that is damaged or from a later release. */
export function unseal(body: string): Envelope {
  const envelope = JSON.parse(body) as Envelope & { format?: unknown };
  if (typeof envelope.format !== 'number') throw new Error('The message has no format version.');
  if (envelope.format > FORMAT) throw newerFormat('A message', envelope.format, FORMAT);
  return envelope;
}
