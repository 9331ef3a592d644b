import type { Problem } from '@wordmill/contracts';
import { asProblem } from './client';

const POLL_MS = 2000;
const POLL_HIDDEN_MS = 5000;
/** A stream can die without a sign, so even one that seems well is checked this often. */
const TRUST_STREAM_MS = 10_000;
const ANSWER_WITHIN_MS = 10_000;

interface Follower<View> {
  readonly get: (signal: AbortSignal) => Promise<View>;
  readonly events: (signal: AbortSignal) => AsyncIterable<{ readonly data: unknown }>;
  /** The view that an event carries, if it has one. */
  readonly viewOf: (data: unknown) => View | undefined;
  /** An event may be an old one, told again. An answer is how things stand now. */
  readonly onView: (view: View, source: 'event' | 'answer') => void;
  readonly onTrouble: (problem: Problem) => void;
}

/** Whether asking again cannot help. */
export function isFinal(problem: Problem): boolean {
  return [400, 401, 403, 404].includes(problem.status);
}

/**
 * Reports a game or a quiz as it changes, until the function it returns is called. Events bring changes at once. Polling covers
 * for them where a proxy holds them back, the connection has died, or the tab is hidden: a browser has six connections
 * to a server, and hidden tabs must not use them up.
 */
export function follow<View extends { readonly version: number }>(follower: Follower<View>): () => void {
  const { get, events, viewOf, onView, onTrouble } = follower;
  let stream: { readonly connection: AbortController; version?: number } | undefined;
  let poll: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hangUp(): void {
    stream?.connection.abort();
    stream = undefined;
  }

  function pollIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void ask(), delayMs);
  }

  async function listen(): Promise<void> {
    const own: NonNullable<typeof stream> = { connection: new AbortController() };
    stream = own;
    try {
      for await (const { data } of events(own.connection.signal)) {
        const view = viewOf(data);
        if (!view || stream !== own) continue;
        own.version = view.version;
        onView(view, 'event');
        pollIn(TRUST_STREAM_MS);
      }
    } catch {
      // The next poll finds out what is wrong, and says so.
    }
    if (stream !== own) return;
    stream = undefined;
    pollIn(POLL_MS);
  }

  async function ask(): Promise<void> {
    poll?.abort();
    const own = new AbortController();
    poll = own;
    const deadline = setTimeout(() => own.abort(new Error('The server does not answer.')), ANSWER_WITHIN_MS);
    const answer = await get(own.signal).catch(asProblem);
    clearTimeout(deadline);
    if (poll !== own) return;

    if (answer instanceof Error) {
      hangUp();
      onTrouble(answer);
      if (!isFinal(answer)) pollIn(POLL_MS);
      return;
    }
    onView(answer, 'answer');
    if ((stream?.version ?? Infinity) < answer.version) hangUp();
    if (!stream && !document.hidden) void listen();
    const untrusted = document.hidden ? POLL_HIDDEN_MS : POLL_MS;
    pollIn(stream?.version === undefined ? untrusted : TRUST_STREAM_MS);
  }

  function startAfresh(): void {
    hangUp();
    void ask();
  }

  const listening = new AbortController();
  // `visibilitychange` bubbles up from the document.
  for (const event of ['visibilitychange', 'online', 'offline', 'pageshow']) {
    addEventListener(event, startAfresh, { signal: listening.signal });
  }
  startAfresh();

  return () => {
    listening.abort();
    clearTimeout(timer);
    hangUp();
    poll?.abort();
    poll = undefined;
  };
}
