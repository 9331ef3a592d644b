import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings, ThreadPool } from '@wordmill/platform';
import type { ResearchTasks } from './thread/research.thread';

/** Each lane has its own threads, so that a question about a novel never waits behind one about a library. */
export type Lane = 'quick' | 'long';

// The young generation is kept small: these tasks make many short-lived rows, and it would grow to hold them.
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 24 };

/** The threads that answer questions. */
@Injectable()
export class ResearchThreads implements OnApplicationShutdown {
  readonly quick: ThreadPool<ResearchTasks>;
  readonly long: ThreadPool<ResearchTasks>;

  /** How many tasks a lane runs at once. Two at least, so that one task cannot hold up all the others. */
  readonly width: number;

  constructor(@Inject(Settings) settings: Settings) {
    this.width = Math.max(2, settings.WORDMILL_THREADS);
    const options = { maxThreads: this.width, workerData: settings, resourceLimits };
    this.quick = new ThreadPool('research', options);
    this.long = new ThreadPool('research', options);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.quick.close(), this.long.close()]);
  }
}
