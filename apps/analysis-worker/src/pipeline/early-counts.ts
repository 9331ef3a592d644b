import { access } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import {
  type arrivalsQueue,
  type BlobRef,
  type BookOptions,
  type EarlyRecord,
  earlyRecords,
  type JobPlan,
  type JobRecord,
  type PayloadOf,
} from '@wordmill/contracts';
import { describeText, fileSource } from '@wordmill/formats';
import { Clock } from '@wordmill/kernel';
import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { ANY_REVISION, Blobs, Log, put, remove, Store } from '@wordmill/platform';
import { MAX_RUN_BYTES, type Span, TOKEN_RULES_VERSION } from '@wordmill/text';
import { PipelineSettings } from './pipeline-settings';
import { spansEnding } from './plan';
import { CountingThreads } from './threads';

/** The counter reads no further than this past its range, so what lies beyond cannot change the range's part. */
const MARGIN_BYTES = MAX_RUN_BYTES + 2 ** 16;
/** The start of the body and its language are guessed from so much. Every arrival brings more. */
const SAMPLE_BYTES = 2 ** 21;
const DRAFTS_KNOWN = 100;
/** A range that was taken longer ago than this has lost its worker. */
const LONGEST_COUNT_MS = 5000;
const LOOK_EVERY_MS = 15;

type Assumed = EarlyRecord['assumed'];

const idOf = (draft: string, { start, end }: Span): string => `${draft}/${start}-${end}`;

/**
 * Counts the ranges of a plain text while the rest of it is arriving. There is no job yet, so this is only a head start:
 * whatever is lost, fails or was counted on a wrong guess is counted by the job as if this had never run.
 */
@Injectable()
export class EarlyCounts {
  private readonly guesses = new Cache<Promise<Assumed>>(DRAFTS_KNOWN, CACHE_POLICIES.lru);

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(CountingThreads) private readonly threads: CountingThreads,
    @Inject(PipelineSettings) private readonly settings: PipelineSettings,
    @Inject(Log) private readonly log: Log,
  ) {}

  /** Counts the ranges that an arrival has made complete. */
  async count({ draft, from, to, options }: PayloadOf<typeof arrivalsQueue>): Promise<void> {
    const path = this.blobs.draftPath(draft);
    if (path === undefined) return;
    try {
      if (from === 0) this.threads.warm();
      const guess = this.guesses.get(draft) ?? this.guess(path, options);
      this.guesses.set(draft, guess);
      const assumed = await guess;
      const { WORDMILL_PART_BYTES: partBytes } = this.settings;
      for (const span of spansEnding(assumed.start, partBytes, from - MARGIN_BYTES, to - MARGIN_BYTES)) {
        await this.countSpan(idOf(draft, span), path, span, assumed);
      }
    } catch (err) {
      // Usually the upload has ended, and its draft is gone.
      this.log.debug({ err, draft }, 'a range was not counted early');
    }
  }

  /** The part of a job's range, if it was counted early on the right guesses. It waits for one that is under way. */
  async partOf({ draft, upload }: JobRecord, { prepared }: JobPlan, span: Span): Promise<BlobRef | undefined> {
    const { text, body, language } = prepared;
    if (draft === undefined || text.hash !== upload.hash || span.end + MARGIN_BYTES > body.end) return undefined;
    for (let waited = 0; waited < LONGEST_COUNT_MS; waited += LOOK_EVERY_MS) {
      const { assumed, takenAt = 0, part } = (await this.store.get(earlyRecords, idOf(draft, span)))?.value ?? {};
      const isRight = assumed?.start === body.start && assumed.language === language;
      if (!isRight || assumed.tokenRules !== TOKEN_RULES_VERSION) return undefined;
      if (part ?? this.clock.now() - takenAt > LONGEST_COUNT_MS) return part;
      await sleep(LOOK_EVERY_MS);
    }
    return undefined;
  }

  private async guess(path: string, options: BookOptions): Promise<Assumed> {
    const { start, language } = await describeText({ ...(await fileSource(path)), size: SAMPLE_BYTES }, options);
    return { start, language, tokenRules: TOKEN_RULES_VERSION };
  }

  private async countSpan(id: string, path: string, span: Span, assumed: Assumed): Promise<void> {
    await access(path);
    const taken = { assumed, takenAt: this.clock.now() };
    if (!(await this.store.commit(put(earlyRecords, id, taken, undefined)))) return;
    let part: BlobRef | undefined;
    try {
      const body = { start: assumed.start, end: span.end + MARGIN_BYTES };
      const counted = await this.threads.jobs.run('countFile', { path, body, span, language: assumed.language });
      if (counted.ok) part = await this.blobs.put(counted.value);
    } finally {
      await this.store.commit(
        part ? put(earlyRecords, id, { ...taken, part }, ANY_REVISION) : remove(earlyRecords, id, ANY_REVISION),
      );
    }
  }
}
