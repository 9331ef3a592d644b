import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings, ThreadPool } from '@wordmill/platform';
import type { ResearchTasks } from './research.thread';

// The young generation is kept small: these tasks make many short-lived rows, and it would grow to hold them.
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 24 };

/** A thread remembers the parts of the indexes that it has read, and a reader pauses between questions. */
const QUICK_IDLE_MS = 5 * 60_000;

/** Two lanes of threads, so that a search never waits behind an index or a question about a whole library. */
@Injectable()
export class ResearchThreads implements OnApplicationShutdown {
  readonly quick: ThreadPool<ResearchTasks>;
  /** These yield the processor to all other work. */
  readonly long: ThreadPool<ResearchTasks>;

  /** How many tasks a lane runs at once. Two at least, so that one task cannot hold up all the others. */
  readonly width: number;

  constructor(@Inject(Settings) settings: Settings) {
    this.width = Math.max(2, settings.WORDMILL_THREADS);
    const lane = { maxThreads: this.width, workerData: settings, resourceLimits };
    this.quick = new ThreadPool('research', { ...lane, idleMs: QUICK_IDLE_MS });
    this.long = new ThreadPool('research', { ...lane, yields: 'to all' });
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.quick.close(), this.long.close()]);
  }
}
