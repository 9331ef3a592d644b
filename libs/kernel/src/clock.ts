/** The time, for whatever expires, leases or waits. It is an abstract class so that Nest can inject it. */
export abstract class Clock {
  /** Milliseconds since 1970. */
  abstract now(): number;

  /** Calls back after so many milliseconds, unless the function that it returns is called first. */
  abstract after(ms: number, callback: () => void): () => void;

  /** Resolves after so many milliseconds, or as soon as the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve();
      const wake = (): void => {
        cancel();
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const cancel = this.after(ms, wake);
      signal?.addEventListener('abort', wake);
    });
  }
}

// `setTimeout` takes anything longer for one millisecond.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

class SystemClock extends Clock {
  now(): number {
    return Date.now();
  }

  after(ms: number, callback: () => void): () => void {
    let timer: ReturnType<typeof setTimeout>;
    const wait = (left: number): void => {
      const step = Math.min(left, LONGEST_TIMEOUT_MS);
      timer = setTimeout(step < left ? () => wait(left - step) : callback, step);
    };
    wait(ms);
    return () => clearTimeout(timer);
  }
}

/** The real time. */
export const systemClock: Clock = new SystemClock();

/** A clock that stands still until it is moved. */
export class ManualClock extends Clock {
  private readonly timers = new Set<{ readonly at: number; readonly callback: () => void }>();

  constructor(private time = systemClock.now()) {
    super();
  }

  now(): number {
    return this.time;
  }

  after(ms: number, callback: () => void): () => void {
    const timer = { at: this.time + ms, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Jumps ahead, and fires the timers that have come due, the earliest first. */
  advance(ms: number): void {
    this.time += ms;
    const due = [...this.timers].filter(({ at }) => at <= this.time).sort((a, b) => a.at - b.at);
    for (const timer of due) if (this.timers.delete(timer)) timer.callback();
  }
}
