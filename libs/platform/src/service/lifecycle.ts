import { setMaxListeners } from 'node:events';
import { Problem } from '@wordmill/contracts';
import type { Clock } from '@wordmill/kernel';
import type { Log } from '../observe/log';
import { withTrace } from '../observe/trace';

/** A process's start and stop, for work that no request drives. */
export class Lifecycle {
  private readonly stopper = new AbortController();
  private readonly chores: Promise<void>[] = [];
  private markStarted!: () => void;
  private readonly started = new Promise<void>((resolve) => (this.markStarted = resolve));

  constructor(
    private readonly log: Log,
    private readonly clock: Clock,
  ) {
    setMaxListeners(0, this.stopper.signal);
  }

  /** Aborts when the process is asked to stop: streams and long waits end then, and other work is finished. */
  get stopping(): AbortSignal {
    return this.stopper.signal;
  }

  /**
   * Runs a chore once the process has started, and again `ms` after each run ends. A failure is logged and the chore
   * goes on. Every replica runs it, so it must be safe to run twice at once.
   */
  every(ms: number, name: string, chore: () => Promise<void>): void {
    const loop = async (): Promise<void> => {
      await this.started;
      while (!this.stopping.aborted) {
        await chore().catch((err: unknown) => {
          // An outage is logged once, by its adapter.
          const isOutage = err instanceof Problem && err.code === 'service-unavailable';
          this.log[isOutage ? 'debug' : 'error']({ err }, `${name} failed`);
        });
        await this.clock.sleep(ms, this.stopping);
      }
    };
    this.chores.push(withTrace(undefined, loop));
  }

  start(): void {
    this.markStarted();
  }

  /** Signals the stop, and waits for chores that are running. */
  async stop(): Promise<void> {
    this.stopper.abort();
    this.markStarted();
    await Promise.all(this.chores);
  }
}
