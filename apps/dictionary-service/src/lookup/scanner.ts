import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Clock, LinkedQueue } from '@wordmill/kernel';
import { Settings, ThreadPool, unavailable } from '@wordmill/platform';
import type { ScanSteps } from './dictionary-scan.thread';

/** Each scan under way holds a piece of a book in memory. */
const MOST_SCANS = 16;
const MOST_THREADS = 4;

/** Runs one step of a scan on a thread. */
type RunStep = ThreadPool<ScanSteps>['run'];

/** Runs scans on threads, a piece at a time, so that a short scan never waits for the end of a long one. */
@Injectable()
export class Scanner implements OnModuleDestroy {
  private readonly pool: ThreadPool<ScanSteps>;
  private running = 0;
  private readonly waiting = new LinkedQueue<() => void>();

  constructor(
    @Inject(Settings) { WORDMILL_THREADS }: Settings,
    @Inject(Clock) private readonly clock: Clock,
  ) {
    this.pool = new ThreadPool('dictionary-scan', { maxThreads: Math.min(MOST_THREADS, WORDMILL_THREADS) });
  }

  /** Starts a scan when there is room for it, and ends it once its caller has given up. */
  async scan<T>(deadline: number, work: (run: RunStep) => Promise<T>): Promise<T> {
    const checkTime = (): void => {
      if (this.clock.now() > deadline) throw unavailable('dictionary-service', 'could not finish the scan in time');
    };
    const run: RunStep = (name, input) => {
      checkTime();
      return this.pool.run(name, input);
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

  onModuleDestroy(): Promise<void> {
    return this.pool.close();
  }
}
