import { createHash } from 'node:crypto';
import { Controller, Inject } from '@nestjs/common';
import {
  analysisQueues,
  arrivalsQueue,
  libraryCalls,
  type PayloadOf,
  Problem,
  type ReplyOf,
  type RequestOf,
  type Step,
} from '@wordmill/contracts';
import { describeText } from '@wordmill/formats';
import { Clock } from '@wordmill/kernel';
import { Answers, Log, type Settings, Works } from '@wordmill/platform';
import { bytesSource, TOKEN_RULES_VERSION } from '@wordmill/text';
import { EarlyCounts } from './early-counts';
import { StepRunner } from './step-runner';
import { CountingThreads } from './threads';

const { analyse } = libraryCalls;

// A step spends part of its time on the store and the disk, and a small book nearly all of it.
const rangesAtOnce = ({ WORDMILL_THREADS }: Settings): number => 2 * WORDMILL_THREADS;
const booksAtOnce = ({ WORDMILL_THREADS }: Settings): number => WORDMILL_THREADS + 4;

/** An extraction that takes longer than this gives up its place to the next, as long as no more than a few have. */
const SLOW_EXTRACTION_MS = 2000;
const MOST_SLOW = 8;

@Controller()
export class PipelineController {
  private readonly slow = new Set<Promise<void>>();

  constructor(
    @Inject(StepRunner) private readonly runner: StepRunner,
    @Inject(EarlyCounts) private readonly early: EarlyCounts,
    @Inject(CountingThreads) private readonly threads: CountingThreads,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Log) private readonly log: Log,
  ) {}

  @Works(analysisQueues.books, booksAtOnce)
  prepare(step: Step): Promise<void> {
    return this.runner.take(step);
  }

  @Works(analysisQueues.extractions, booksAtOnce)
  async extract(step: Step): Promise<void> {
    const ended = new AbortController();
    const work = this.runner.take(step).finally(() => ended.abort());
    const settled = work.catch((err: unknown) => this.log.error({ err }, 'an extraction failed'));
    do await this.clock.sleep(SLOW_EXTRACTION_MS, ended.signal);
    while (!ended.signal.aborted && this.slow.size >= MOST_SLOW);
    // Its message is only a hint, and its lease goes on.
    this.slow.add(settled);
    void settled.then(() => this.slow.delete(settled));
  }

  @Works(analysisQueues.ranges, rangesAtOnce)
  countOrMerge(step: Step): Promise<void> {
    return this.runner.take(step);
  }

  @Works(arrivalsQueue, ({ WORDMILL_THREADS }) => WORDMILL_THREADS)
  countEarly(arrival: PayloadOf<typeof arrivalsQueue>): Promise<void> {
    return this.early.count(arrival);
  }

  @Answers(analyse)
  async analyse({ text, options }: RequestOf<typeof analyse>): Promise<ReplyOf<typeof analyse>> {
    const bytes = new TextEncoder().encode(text);
    const { start, end, language, findings } = await describeText(bytesSource(bytes), options);
    const stats = await this.threads.jobs.run('statsOf', { bytes: bytes.subarray(start, end), language });
    if (!stats.ok) throw new Problem('word-too-long', stats.error.detail);
    const hash = createHash('sha256').update(bytes).digest('hex');
    return {
      stats: stats.value,
      language,
      notices: findings.map(({ detail }) => detail),
      findings: [...findings],
      hash,
      tokenRules: TOKEN_RULES_VERSION,
    };
  }
}
