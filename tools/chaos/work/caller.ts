import { setTimeout as sleep } from 'node:timers/promises';
import { type AnswerOf, Problem, type RequestFor, type Route, Unreachable, WordmillClient } from '@wordmill/contracts';

/** The longest time-out of any call that the work makes is 15 s. The rest allows for a slow machine. */
const HANG_MS = 30_000;
const RETRY_MS = 200;

/** Whether no answer came, as opposed to a 503. */
function isCutOff(error: unknown): boolean {
  return error instanceof Unreachable || (error as Error).message === 'terminated';
}

/**
 * A client that does what the docs ask of one: after a 503 or a lost connection it sends the same request again.
 * Any other refusal, and a request that hangs, is thrown.
 */
export class Caller {
  /** The 503s so far, and how long each took to come. */
  readonly refusals: { readonly problem: Problem; readonly ms: number }[] = [];
  lostConnections = 0;
  private readonly clients: WordmillClient[];
  private turn = 0;

  constructor(
    urls: readonly string[],
    readonly signal: AbortSignal,
  ) {
    this.clients = urls.map((url) => new WordmillClient(url));
  }

  /** Each gateway in turn. */
  get client(): WordmillClient {
    return this.clients[this.turn++ % this.clients.length]!;
  }

  async call<R extends Route>(route: R, request: RequestFor<R>): Promise<AnswerOf<R>> {
    for (; ; await sleep(RETRY_MS)) {
      this.signal.throwIfAborted();
      const began = performance.now();
      const hang = new AbortController();
      const timer = setTimeout(() => hang.abort(), HANG_MS);
      const answer = this.client.call(route, { ...request, signal: hang.signal });
      const [result] = await Promise.allSettled([answer]);
      clearTimeout(timer);
      if (result.status === 'fulfilled') return answer;
      if (hang.signal.aborted) throw new Error(`${route.method} ${route.path} hung for ${HANG_MS / 1000} s.`);
      this.forgive(route, result.reason, performance.now() - began);
    }
  }

  /** Notes an outage, and throws anything else. */
  forgive({ method, path }: Route, error: unknown, ms: number): void {
    if (isCutOff(error)) this.lostConnections++;
    else if (!(error instanceof Problem)) throw error;
    else if (error.code === 'still-working') return;
    else if (error.status === 503) this.refusals.push({ problem: error, ms });
    else throw new Problem(error.code, `${method} ${path} gave ${error.status} ${error.code}: ${error.detail}`);
  }
}
