import { createHash } from 'node:crypto';
import { Controller, Inject } from '@nestjs/common';
import { analysisQueues, libraryCalls, Problem, type ReplyOf, type RequestOf, type Step } from '@wordmill/contracts';
import { bytesSource, describeText } from '@wordmill/formats';
import { Answers, type Settings, Works } from '@wordmill/platform';
import { TOKEN_RULES_VERSION } from '@wordmill/text';
import { CountingThreads } from './counting-threads';
import { StepRunner } from './step-runner';

const { analyse } = libraryCalls;

// A step spends part of its time on the store and the disk, and a small book nearly all of it.
const rangesAtOnce = ({ WORDMILL_THREADS }: Settings): number => 2 * WORDMILL_THREADS;
const booksAtOnce = ({ WORDMILL_THREADS }: Settings): number => WORDMILL_THREADS + 4;

@Controller()
export class PipelineController {
  constructor(
    @Inject(StepRunner) private readonly runner: StepRunner,
    @Inject(CountingThreads) private readonly threads: CountingThreads,
  ) {}

  @Works(analysisQueues.books, booksAtOnce)
  prepare(step: Step): Promise<void> {
    return this.runner.take(step);
  }

  @Works(analysisQueues.ranges, rangesAtOnce)
  countOrMerge(step: Step): Promise<void> {
    return this.runner.take(step);
  }

  @Answers(analyse)
  async analyse({ text, options }: RequestOf<typeof analyse>): Promise<ReplyOf<typeof analyse>> {
    const bytes = new TextEncoder().encode(text);
    const { start, end, language, notices } = await describeText(bytesSource(bytes), options);
    const stats = await this.threads.run('statsOf', { bytes: bytes.subarray(start, end), language });
    if (!stats.ok) throw new Problem('word-too-long', stats.error.detail);
    const hash = createHash('sha256').update(bytes).digest('hex');
    return { stats: stats.value, language, notices: [...notices], findings: [], hash, tokenRules: TOKEN_RULES_VERSION };
  }
}
