import { AsyncLocalStorage } from 'node:async_hooks';

/** What follows a request from service to service. */
export interface Trace {
  readonly requestId: string;
  /** The caller chose the id, so each step is logged at `info` and not just at `debug`. */
  readonly followed?: boolean;
  /** Calls back when the client has its answer or has gone. It does not travel. */
  readonly whenOver?: (callback: () => void) => void;
}

const storage = new AsyncLocalStorage<Trace | undefined>();

/** Runs work on behalf of a request; its log lines and messages carry the request's id. */
export function withTrace<T>(trace: Trace | undefined, work: () => T): T {
  return storage.run(trace, work);
}

export function currentTrace(): Trace | undefined {
  return storage.getStore();
}
