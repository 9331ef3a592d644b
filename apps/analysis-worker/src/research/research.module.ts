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
import { Answers, Bus, type CallContext, Lifecycle, Log, Store, Works } from '@wordmill/platform';
import { isCurrent } from '../is-current';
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
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Log) private readonly log: Log,
  ) {}

  @Answers(ask)
  ask(request: RequestOf<typeof ask>, { signal }: CallContext): Promise<ReplyOf<typeof ask>> {
    return this.researcher.ask(request, signal);
  }

  /** One file at a time, until the book is replaced or deleted. After a failure the first search makes what is missing. */
  @Works(afterReadyQueues.index, () => 1)
  async index({ version, book }: PayloadOf<typeof afterReadyQueues.index>): Promise<void> {
    try {
      const { versions } = await this.bus.call(bookCalls.versions, { ids: [version] });
      for (const file of versions.flatMap(indexFilesOf)) {
        if (!(await isCurrent({ version, book }, this.store))) return;
        await this.indexes.make([file], 1, this.lifecycle.stopping);
      }
    } catch (err) {
      const isExpected = err instanceof Problem || this.lifecycle.stopping.aborted;
      this.log[isExpected ? 'debug' : 'error']({ err, version }, 'a book was not indexed');
    }
  }
}

@Module({ controllers: [ResearchController], providers: [Researcher, ResearchThreads, Runs, SearchIndexes, Shelves] })
export class ResearchModule {}
