import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings, ThreadPool } from '@wordmill/platform';
import type { CountingSettings, CountingTasks } from './counting.thread';
import { PipelineSettings } from './pipeline-settings';

/** The threads that count and merge: `WORDMILL_THREADS` at most. */
@Injectable()
export class CountingThreads extends ThreadPool<CountingTasks> implements OnApplicationShutdown {
  constructor(
    @Inject(Settings) { WORDMILL_THREADS, WORDMILL_DATA, S3_URL }: Settings,
    @Inject(PipelineSettings) { WORDMILL_BLOOM_ERROR_RATE, WORDMILL_WARM_SECONDS }: PipelineSettings,
  ) {
    const workerData: CountingSettings = { WORDMILL_DATA, S3_URL, bloomErrorRate: WORDMILL_BLOOM_ERROR_RATE };
    super('counting', { maxThreads: WORDMILL_THREADS, idleMs: WORDMILL_WARM_SECONDS * 1000, workerData });
  }

  onApplicationShutdown(): Promise<void> {
    return this.close();
  }
}
