import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type BlobRef, Problem } from '@wordmill/contracts';
import { Settings, unavailable } from '@wordmill/platform';
import { threadFile } from '@wordmill/runtime';
import { Piscina } from 'piscina';
import type { Task, TaskResult } from './thread/tasks';

/** Each lane has its own threads, so that a question about a novel never waits behind one about a library. */
export type Lane = 'quick' | 'long';

const IDLE_MS = 60_000;
const HEAP_MB = 1024;

/** The threads that answer questions. They start when first needed, and end when idle. */
@Injectable()
export class ResearchThreads implements OnApplicationShutdown {
  private readonly pools = new Map<Lane, Piscina<Task, TaskResult>>();
  private isClosed = false;

  /** How many tasks a lane runs at once. Two at least, so that one task cannot hold up all the others. */
  readonly width: number;

  constructor(@Inject(Settings) private readonly settings: Settings) {
    this.width = Math.max(2, settings.WORDMILL_THREADS);
  }

  async run(lane: Lane, task: Task): Promise<Uint8Array | BlobRef> {
    const result = await this.pool(lane).run(task);
    if (!result.ok) throw Problem.from(result.error);
    return result.value;
  }

  async onApplicationShutdown(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
  }

  private pool(lane: Lane): Piscina<Task, TaskResult> {
    if (this.isClosed) throw unavailable('analysis-worker', 'is stopping');
    let pool = this.pools.get(lane);
    if (!pool) {
      pool = new Piscina({
        filename: threadFile('research'),
        workerData: this.settings,
        minThreads: 0,
        maxThreads: this.width,
        idleTimeout: IDLE_MS,
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      });
      this.pools.set(lane, pool);
    }
    return pool;
  }
}
