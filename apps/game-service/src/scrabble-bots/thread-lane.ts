import { Problem } from '@wordmill/contracts';
import { threadFile } from '@wordmill/runtime';
import type { Piscina } from 'piscina';
import type { Tasks } from './tasks';

const IDLE_MS = 60_000;
const MAX_WAITING = 500;

/** Threads with a queue of their own. They start when there is work, and end after a minute without any. */
export class ThreadLane {
  private pool?: Promise<Piscina>;

  constructor(private readonly maxThreads: number) {}

  async run<Name extends keyof Tasks>(name: Name, task: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>> {
    const pool = await (this.pool ??= this.open());
    if (pool.queueSize >= MAX_WAITING) {
      throw new Problem(
        'service-unavailable',
        'The move generator has more work waiting than it can do. Try again soon.',
      );
    }
    return (await pool.run(task, { name })) as ReturnType<Tasks[Name]>;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async open(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const { maxThreads } = this;
    return new Piscina({ filename: threadFile('scrabble-bots'), minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
  }
}
