import { Controller, Inject, Module } from '@nestjs/common';
import {
  afterReadyQueues,
  bookCalls,
  type PayloadOf,
  Problem,
  type ReplyOf,
  type RequestOf,
  researchCalls,
} from '@wordmill/contracts';
import { Answers, Bus, type CallContext, Lifecycle, Log, Works } from '@wordmill/platform';
import { Researcher } from './researcher';
import { Runs } from './runs';
import { indexFilesOf, SearchIndexes } from './search-indexes';
import { Shelves } from './shelves';
import { ResearchThreads } from './threads';

const { ask } = researchCalls;

@Controller()
class ResearchController {
  constructor(
    @Inject(Researcher) private readonly researcher: Researcher,
    @Inject(SearchIndexes) private readonly indexes: SearchIndexes,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Log) private readonly log: Log,
  ) {}

  @Answers(ask)
  ask(request: RequestOf<typeof ask>, { signal }: CallContext): Promise<ReplyOf<typeof ask>> {
    return this.researcher.ask(request, signal);
  }

  /** One file at a time, while nobody waits for it. A failure is not retried: the first search makes what is missing. */
  @Works(afterReadyQueues.index, () => 1)
  async index({ version }: PayloadOf<typeof afterReadyQueues.index>): Promise<void> {
    try {
      const { versions } = await this.bus.call(bookCalls.versions, { ids: [version] });
      await this.indexes.make(versions.flatMap(indexFilesOf), 1, this.lifecycle.stopping);
    } catch (err) {
      const isExpected = err instanceof Problem || this.lifecycle.stopping.aborted;
      this.log[isExpected ? 'debug' : 'error']({ err, version }, 'a book was not indexed');
    }
  }
}

@Module({ controllers: [ResearchController], providers: [Researcher, ResearchThreads, Runs, SearchIndexes, Shelves] })
export class ResearchModule {}
