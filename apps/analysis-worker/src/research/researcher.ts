import { Inject, Injectable } from '@nestjs/common';
import {
  type Finding,
  Problem,
  type RequestOf,
  type researchCalls,
  type ResearchOutcome,
  type ResearchQuestion,
  unwrap,
} from '@wordmill/contracts';
import { parseQuery } from '@wordmill/research';
import { releaseVersion } from '@wordmill/runtime';
import type { Inquiry } from './research.thread';
import { Runs } from './runs';
import { SearchIndexes } from './search-indexes';
import { hashOf, type Shelf, Shelves } from './shelves';
import { ResearchThreads } from './threads';

/** A question that takes longer than this in the quick lane starts again in the long one. */
const QUICK_BUDGET_MS = 1000;
const LONG_BUDGET_MS = { least: 120_000, aMegabyte: 1000 };

/** So much text is indexed in memory, or read from end to end, well within the quick lane's budget. */
const QUICK_BYTES = 4 * 2 ** 20;
/** Choosing words and sentences for a class is slower. */
const QUICK_LESSON_BYTES = 2 ** 18;

const READ_EVERY_TOKEN = new Set<ResearchQuestion['kind']>(['phrases', 'measures', 'chapter-measures']);
const READ_THE_INDEX = new Set([...READ_EVERY_TOKEN, 'concordance', 'dispersion', 'trends', 'collocates']);

/** Whether it is plain beforehand that a question is long. Most searches cost by their hits, which only trying tells. */
function isLong(question: ResearchQuestion, { corpusBytes, unindexed }: Shelf): boolean {
  const unindexedBytes = unindexed.reduce((sum, { version: { body } }) => sum + body.end - body.start, 0);
  if (READ_THE_INDEX.has(question.kind) && unindexedBytes > QUICK_BYTES) return true;
  if (question.kind === 'sheet' || question.kind === 'vocabulary') return corpusBytes > QUICK_LESSON_BYTES;
  return READ_EVERY_TOKEN.has(question.kind) && corpusBytes > QUICK_BYTES;
}

function unknownOption(option: string): Finding {
  return { code: 'unknown-option', option, detail: `This question has no option "${option}", so it was ignored.` };
}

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

  async ask({ question, selection, unknownOptions }: RequestOf<typeof researchCalls.ask>): Promise<ResearchOutcome> {
    const shelf = await this.shelves.shelfFor(question, selection);
    // A bad search is refused now, and not after a long book has been indexed for it.
    for (const query of ['q' in question ? (question.q ?? []) : []].flat()) {
      unwrap(parseQuery(query, shelf.books.corpus[0]!.version.language));
    }
    const key = hashOf([this.release, question, unknownOptions, shelf.identity]);
    const inquiry = {
      question,
      findings: unknownOptions.map(unknownOption),
      shelf: shelf.packed,
      budgetMs: QUICK_BUDGET_MS,
    };
    const outcome =
      (await this.runs.outcomeOf(key)) ?? (isLong(question, shelf) ? undefined : await this.quickly(inquiry));
    if (outcome) return outcome;

    const files = READ_THE_INDEX.has(question.kind) ? shelf.indexFiles : [];
    return this.runs.start({
      key,
      versions: shelf.versions,
      steps: files.length + 1,
      perform: async (signal, onStep) => {
        shelf.addIndexes(await this.indexes.make(files, this.threads.width, signal, onStep));
        const budgetMs = LONG_BUDGET_MS.least + (LONG_BUDGET_MS.aMegabyte * shelf.bytes) / 1e6;
        return this.threads.long.run('answer', { ...inquiry, shelf: shelf.packed, budgetMs }, { signal });
      },
    });
  }

  /** The answer, unless it takes too long or a file is missing: a run makes an index again, and names any other loss. */
  private async quickly(inquiry: Inquiry): Promise<ResearchOutcome | undefined> {
    try {
      const answer = await this.threads.quick.run('answer', inquiry);
      return typeof answer === 'string' ? { status: 'answered', body: answer } : { status: 'stored', blob: answer };
    } catch (error) {
      const isForRun = error instanceof Problem && (error.code === 'question-too-long' || 'away' in error.toJSON());
      if (!isForRun) throw error;
      return undefined;
    }
  }
}
