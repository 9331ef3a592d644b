import { asProblem } from '../../api/client';

const TRIES = 3;
const PAUSE_MS = 1000;
const ANSWER_WITHIN_MS = 20_000;

interface Attempt {
  readonly headers: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
}

/** `crypto.randomUUID` is missing over plain http. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Sends a request again if its answer is lost. The idempotency key makes it count once, however often it arrives. */
export async function sendOnce<T>(key: string, send: (attempt: Attempt) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send({ headers: { 'idempotency-key': key }, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    } catch (error) {
      if (tries === TRIES || asProblem(error).status !== 503) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}
