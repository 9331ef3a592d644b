import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type BookSelection, type ResearchOutcome, type ResearchQuestion, unwrap } from '@wordmill/contracts';
import { parseQuery } from '@wordmill/research';
import { releaseVersion } from '@wordmill/runtime';
import { laneOf, needsIndex } from './effort';
import { Runs, type Work } from './runs';
import { SearchIndexes } from './search-indexes';
import { Shelves } from './shelves';
import type { Inquiry } from './thread/inquiry';
import { ResearchThreads } from './threads';

/** Takes a question from its books' names to its answer. */
@Injectable()
export class Researcher {
  private readonly release = releaseVersion();

  constructor(
    @Inject(Shelves) private readonly shelves: Shelves,
    @Inject(SearchIndexes) private readonly indexes: SearchIndexes,
    @Inject(ResearchThreads) private readonly threads: ResearchThreads,
    @Inject(Runs) private readonly runs: Runs,
  ) {}

  async ask(question: ResearchQuestion, selection: BookSelection, patienceMs: number): Promise<ResearchOutcome> {
    const inquiry = await this.shelves.inquiryOf(question, selection);
    // A bad search is refused now, and not after a long book has been indexed for it.
    for (const query of ['q' in question ? (question.q ?? []) : []].flat()) {
      unwrap(parseQuery(query, inquiry.corpus[0]!.language));
    }
    return this.runs.join(this.workFor(inquiry), patienceMs);
  }

  private workFor(inquiry: Inquiry): Work {
    const { question, corpus, against, stoplist } = inquiry;
    const groups = [corpus, against, stoplist ? [stoplist] : []];
    const identity = [this.release, question, groups.map((books) => books.map(({ name, id }) => [name, id]))];
    return {
      key: createHash('sha256').update(JSON.stringify(identity)).digest('hex'),
      versions: [...new Set(groups.flat().map(({ id }) => id))],
      isLong: laneOf(inquiry) === 'long',
      perform: async (report) => {
        // The answer itself is the last step.
        const reportFiles = (done: number, files: number): void => report({ done, total: files + 1 });
        const ready = needsIndex(inquiry)
          ? { ...inquiry, corpus: await this.indexes.attach(corpus, reportFiles) }
          : inquiry;
        return this.threads[laneOf(ready)].run('answer', ready);
      },
    };
  }
}
