import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings, ThreadPool } from '@wordmill/platform';
import type { CountingSettings, CountingTasks } from './counting.thread';
import { PipelineSettings } from './pipeline-settings';
import type { VersionTasks } from './versions.thread';

/** Each lane has threads of its own, which start when there is work, so that no kind of work waits behind another. */
@Injectable()
export class CountingThreads implements OnApplicationShutdown {
  /** For uploads. */
  readonly jobs: ThreadPool<CountingTasks>;
  /** For what somebody is waiting for: an excerpt, an outline. Two at least, so that a long one holds up no other. */
  readonly asked: ThreadPool<VersionTasks>;
  /** For the work behind `ready`. */
  readonly ahead: ThreadPool<VersionTasks>;
  private readonly count: number;

  constructor(
    @Inject(Settings) { WORDMILL_THREADS, WORDMILL_DATA, S3_URL }: Settings,
    @Inject(PipelineSettings) { WORDMILL_BLOOM_ERROR_RATE, WORDMILL_WARM_SECONDS }: PipelineSettings,
  ) {
    const workerData: CountingSettings = { WORDMILL_DATA, S3_URL, bloomErrorRate: WORDMILL_BLOOM_ERROR_RATE };
    this.count = WORDMILL_THREADS;
    const idleMs = WORDMILL_WARM_SECONDS * 1000;
    this.jobs = new ThreadPool('counting', { maxThreads: WORDMILL_THREADS, idleMs, workerData, yields: 'to requests' });
    this.asked = new ThreadPool('versions', { maxThreads: Math.max(2, WORDMILL_THREADS), workerData });
    this.ahead = new ThreadPool('versions', { maxThreads: 1, idleMs: 5000, workerData, yields: 'to all' });
  }

  /** Starts the threads for uploads, so that they are ready when a large one's first ranges are. */
  warm(): void {
    for (let i = 0; i < this.count; i++) this.jobs.run('warm', undefined).catch(() => undefined);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.jobs.close(), this.asked.close(), this.ahead.close()]);
  }
}
