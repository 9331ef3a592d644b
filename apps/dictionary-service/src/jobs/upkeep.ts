import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import {
  type BookRecord,
  bookRecords,
  bookTopics,
  type BookVersion,
  ENGLISH,
  jobRecords,
  REREADING,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { englishText } from '@wordmill/lexicon';
import { Blobs, Bus, Lifecycle, Log, Store, type Stored } from '@wordmill/platform';
import { Versions } from '../catalogue/versions';
import { Jobs, RULES } from './jobs';

const CHECK_EVERY_MS = 1000;
const BLOBS_CHECK_MS = 30_000;
// Again later, for books that were restored, or that workers of the release before were still finishing.
const PASS_EVERY_MS = 60_000;
/** However large the library, looking for outdated books takes no more than this share of the time. */
const BUSIEST_SHARE = 1 / 1000;
const READ_AT_ONCE = 3;
/** Release 1.0.0 could read these, and today's detector cannot, so the text that it made stands in for the upload. */
const RETIRED_ENCODINGS = ['macintosh', 'cp850', 'utf-8+windows-1252'];

function isOutdated({ current, pending }: BookRecord): boolean {
  if (!current || pending !== undefined) return false;
  const { tokenRules, extractors = 1 } = current.unreadable ?? current;
  // What a later release has read is left alone, or two releases side by side would take turns for ever.
  const lags = [RULES.tokenRules - tokenRules, RULES.extractors - extractors];
  return lags.some((lag) => lag > 0) && lags.every((lag) => lag >= 0);
}

/**
 * Keeps `english` in the library, and every book on today's rules. An outdated book is read again from its upload: the
 * old version answers meanwhile and stays if that fails, and an upload in the meantime wins. All that is needed to go on
 * after a restart is in the books' records.
 */
@Injectable()
export class Upkeep implements OnModuleInit {
  private blobsCheckAt = 0;
  private passAt = 0;
  /** How far the pass that is under way has come. */
  private after: string | undefined;
  private passing: Promise<void> | undefined;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(Versions) private readonly versions: Versions,
    @Inject(Log) private readonly log: Log,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {
    lifecycle.every(CHECK_EVERY_MS, `keeping ${ENGLISH}`, () => this.keepEnglish());
    lifecycle.every(CHECK_EVERY_MS, 'bringing books up to date', () => this.goOn());
  }

  async onModuleInit(): Promise<void> {
    // A book that has been read makes room for the next.
    await this.bus.subscribe(bookTopics.changed, () => (this.after === undefined ? undefined : this.goOn()));
  }

  private async keepEnglish(): Promise<void> {
    const record = await this.store.get(bookRecords, ENGLISH);
    const { current, pending } = record?.value ?? {};
    if (pending !== undefined) return;
    if (current && !isOutdated({ current })) {
      if (this.clock.now() < this.blobsCheckAt) return;
      this.blobsCheckAt = this.clock.now() + BLOBS_CHECK_MS;
      const [version] = await this.versions.byId([current.version]);
      if (await this.jobs.isWhole(version!)) return;
      this.log.warn(`The files of ${ENGLISH} are gone, so it is made again.`);
    }
    // Today's list, not the stored one: it may have grown.
    const upload = await this.blobs.put(englishText());
    const options = { language: 'en', boilerplate: 'keep' } as const;
    const uploadedAt = current?.uploadedAt ?? this.clock.now();
    await this.jobs.start(record, { book: ENGLISH, upload, utf8: true, options, uploadedAt }, current !== undefined);
  }

  private goOn(): Promise<void> {
    return (this.passing ??= this.pass().finally(() => (this.passing = undefined)));
  }

  private async pass(): Promise<void> {
    const began = this.clock.now();
    if (began < this.passAt) return;
    for await (const record of this.store.all(bookRecords, { after: this.after })) {
      if (this.lifecycle.stopping.aborted) return;
      if (record.id !== ENGLISH && isOutdated(record.value)) {
        this.after ??= '';
        if ((await this.store.count(jobRecords, { prefix: REREADING })) >= READ_AT_ONCE) return;
        await this.readAgain(record);
      }
      if (this.after !== undefined) this.after = record.id;
    }
    this.after = undefined;
    const now = this.clock.now();
    this.passAt = now + Math.min(60 * PASS_EVERY_MS, Math.max(PASS_EVERY_MS, (now - began) / BUSIEST_SHARE));
  }

  private async readAgain(record: Stored<BookRecord>): Promise<void> {
    const { version, uploadedAt } = record.value.current!;
    const [{ upload, options, text, encoding, notices }] = (await this.versions.byId([version])) as [BookVersion];
    const isRetired = options.encoding === undefined && RETIRED_ENCODINGS.includes(encoding);
    const decoded = isRetired ? { text, encoding, notices } : undefined;
    // Nobody is waiting for it, so it keeps out of the way of plain uploads.
    const job = { book: record.id, upload, options, uploadedAt, decoded, extracts: true };
    if (await this.jobs.start(record, job, true)) {
      this.log.info({ book: record.id }, 'the rules have changed, so a book is analysed again');
    }
  }
}
