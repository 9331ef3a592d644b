import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LinkedQueue } from '@wordmill/kernel';
import { Settings, unavailable } from '@wordmill/platform';
import { threadFile } from '@wordmill/runtime';
import type { Piscina } from 'piscina';
import type * as steps from './dictionary-scan.thread';

/** Each scan under way holds a piece of a book in memory. */
const MOST_SCANS = 16;
const MOST_THREADS = 4;
const IDLE_THREAD_MS = 30_000;

type Steps = typeof steps;

/** Runs one step of a scan on a thread. */
export type RunStep = <Name extends keyof Steps>(
  name: Name,
  task: Parameters<Steps[Name]>[0],
) => Promise<ReturnType<Steps[Name]>>;

/** Runs scans on threads, a piece at a time, so that a short scan never waits for the end of a long one. */
@Injectable()
export class Scanner implements OnModuleDestroy {
  private pool: Promise<Piscina> | undefined;
  private running = 0;
  private readonly waiting = new LinkedQueue<() => void>();

  constructor(@Inject(Settings) private readonly settings: Settings) {}

  /** Starts a scan when there is room for it, and ends it once its caller has given up. */
  async scan<T>(deadline: number, work: (run: RunStep) => Promise<T>): Promise<T> {
    const checkTime = (): void => {
      if (Date.now() > deadline) throw unavailable('dictionary-service', 'could not finish the scan in time');
    };
    const run: RunStep = async (name, task) => {
      checkTime();
      return (await (this.pool ??= this.startPool())).run(task, { name }) as never;
    };

    if (this.running < MOST_SCANS) this.running++;
    else await new Promise<void>((resolve) => this.waiting.add(resolve));
    try {
      checkTime();
      return await work(run);
    } finally {
      const next = this.waiting.poll();
      if (next) next();
      else this.running--;
    }
  }

  async onModuleDestroy(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async startPool(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: threadFile('dictionary-scan'),
      minThreads: 0,
      maxThreads: Math.min(MOST_THREADS, this.settings.WORDMILL_THREADS),
      idleTimeout: IDLE_THREAD_MS,
    });
  }
}
