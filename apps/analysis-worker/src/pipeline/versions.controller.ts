import { Controller, Inject, type OnModuleInit } from '@nestjs/common';
import { excerptIdOf } from '@wordmill/books';
import {
  afterReadyQueues,
  type BookDetail,
  bookTopics,
  type BookVersion,
  detailsDue,
  EXCERPT_KEPT_MS,
  lacksDetail,
  parseChapters,
  type PayloadOf,
  Problem,
  type ReplyOf,
  type RequestOf,
  sweptVersion,
  versionRecords,
  workerCalls,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Answers, Bus, Lifecycle, Log, Store, Works } from '@wordmill/platform';
import { isCurrent } from '../is-current';
import { CountingThreads } from './threads';

const { excerpt, detail, correct } = workerCalls;
/** Work behind `ready` waits until no analysis has moved for this long, unless the uploads never pause. */
const LULL_MS = 750;
const LONGEST_WAIT_MS = 60_000;

/** Makes what can be made from a stored version. Callers that want the same thing at once share the work. */
@Controller()
export class VersionsController implements OnModuleInit {
  private readonly underWay = new Map<string, Promise<BookVersion>>();
  private progressedAt = -Infinity;
  private busySince: number | undefined;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(CountingThreads) private readonly threads: CountingThreads,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Log) private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.bus.subscribe(bookTopics.progressed, () => void (this.progressedAt = this.clock.now()));
  }

  @Answers(excerpt)
  async excerpt({ version: id, chapters }: RequestOf<typeof excerpt>): Promise<BookVersion> {
    const choice = parseChapters(chapters);
    if (!choice) throw new Problem('malformed-request', 'chapters: must be a chapter or a run of them');
    const whole = await this.withDetail(id, 'outline', 'asked');
    return this.shared(excerptIdOf(whole, choice), async () => {
      const version = await this.threads.asked.run('excerpt', { version: whole, choice });
      await this.store.update(versionRecords, version.id, () => ({
        version,
        keptUntil: this.clock.now() + EXCERPT_KEPT_MS,
      }));
      return version;
    });
  }

  @Answers(detail)
  detail(request: RequestOf<typeof detail>): Promise<BookVersion> {
    return this.withDetail(request.version, request.detail, 'asked');
  }

  @Answers(correct)
  async correct({ version, chapters }: RequestOf<typeof correct>): Promise<ReplyOf<typeof correct>> {
    return this.threads.asked.run('correct', { version: await this.stored(version), entries: chapters });
  }

  @Works(afterReadyQueues.details, () => 1)
  async workAhead({ version, book }: PayloadOf<typeof afterReadyQueues.details>): Promise<void> {
    try {
      for (const wanted of detailsDue(await this.stored(version))) {
        await this.lull();
        if (!(await isCurrent({ version, book }, this.store)) || this.lifecycle.stopping.aborted) return;
        await this.withDetail(version, wanted, 'ahead');
      }
    } catch (err) {
      // Whoever needs it asks again, and is told why.
      this.log.debug({ err, book }, 'the details of a book were not stored');
    }
  }

  private async lull(): Promise<void> {
    while (!this.lifecycle.stopping.aborted && this.clock.now() < this.progressedAt + LULL_MS) {
      if (this.clock.now() - (this.busySince ??= this.clock.now()) > LONGEST_WAIT_MS) return;
      await this.clock.sleep(LULL_MS, this.lifecycle.stopping);
    }
    this.busySince = undefined;
  }

  private async withDetail(id: string, wanted: BookDetail, lane: 'asked' | 'ahead'): Promise<BookVersion> {
    const version = await this.stored(id);
    if (!lacksDetail(version, wanted)) return version;
    return this.shared(`${id} ${wanted}`, async () => {
      const signal = lane === 'ahead' ? this.lifecycle.stopping : undefined;
      const blob = await this.threads[lane].run('detail', { version, detail: wanted }, { signal });
      const after = await this.store.update(
        versionRecords,
        id,
        (record) => record && { ...record, version: { ...record.version, [wanted]: blob } },
      );
      if (!after) throw sweptVersion();
      return after.version;
    });
  }

  private async stored(id: string): Promise<BookVersion> {
    const record = await this.store.get(versionRecords, id);
    if (!record) throw sweptVersion();
    return record.value.version;
  }

  private shared(key: string, make: () => Promise<BookVersion>): Promise<BookVersion> {
    const made = this.underWay.get(key) ?? make().finally(() => this.underWay.delete(key));
    this.underWay.set(key, made);
    return made;
  }
}
