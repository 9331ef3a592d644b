import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because a slow machine is no fault of the product. */
const PATIENCE_MS = 120_000;

/** Looks again and again until `look` gives something. `what` completes "Waited in vain for …". */
export async function until<T>(
  what: string,
  look: () => Promise<T | false | undefined> | T | false | undefined,
  { signal, everyMs = 100 }: { readonly signal?: AbortSignal; readonly everyMs?: number } = {},
): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(everyMs)) {
    signal?.throwIfAborted();
    const found = await look();
    if (found !== false && found !== undefined) return found;
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s in vain for ${what}.`);
}
