import { Inject, Injectable } from '@nestjs/common';
import {
  type BlobRef,
  type Finding,
  isWordQuestion,
  Problem,
  type RequestOf,
  type researchCalls,
  type ResearchOutcome,
  type ResearchQuestion,
  unwrap,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { type Budget, parseQuery } from '@wordmill/research';
import { releaseVersion } from '@wordmill/runtime';
import type { Inquiry } from './research.thread';
import { Runs, type Work } from './runs';
import { SearchIndexes } from './search-indexes';
import { hashOf, type Shelf, Shelves } from './shelves';
import { ResearchThreads } from './threads';

/** A question that costs more than this in the quick lane starts again in the long one. */
const QUICK_BUDGET: Budget = { ms: 1000, hits: 150_000, bytesToIndex: 8 * 2 ** 20 };
/** A thread's first lesson also reads the dictionary, which it would only read again in the other lane. */
const QUICK_LESSON_MS = 4000;
/** However slow the machine, a call waits no longer for its books, or for the quick lane, before it says `working`. */
const PATIENCE_MS = 4000;
const LATE = Symbol('late');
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
  const mayStopEarly = question.kind === 'concordance' && question.sort === 'position';
  if (READ_THE_INDEX.has(question.kind) && !mayStopEarly && unindexedBytes > QUICK_BYTES) return true;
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
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  async ask(
    { question, selection, unknownOptions }: RequestOf<typeof researchCalls.ask>,
    left?: AbortSignal,
  ): Promise<ResearchOutcome> {
    const shelf = await this.inTime(this.shelves.shelfFor(question, selection));
    if (shelf === LATE) return { status: 'working', run: hashOf(selection), progress: { done: 0, total: 1 } };
    // A bad search is refused now, and not after a long book has been indexed for it.
    for (const query of ['q' in question ? (question.q ?? []) : []].flat()) {
      unwrap(parseQuery(query, shelf.books.corpus[0]!.version.language));
    }
    const key = hashOf([this.release, question, unknownOptions, shelf.identity]);
    const known = await this.runs.outcomeOf(key);
    if (known) return known;

    const inquiry = { question, findings: unknownOptions.map(unknownOption) };
    const attempt = isLong(question, shelf) ? undefined : this.quickly({ ...inquiry, shelf: shelf.packed }, left);
    const answer = attempt && (await this.inTime(attempt));
    if (typeof answer === 'string') return { status: 'answered', body: answer };
    if (answer !== undefined && answer !== LATE) return { status: 'stored', blob: answer };
    left?.throwIfAborted();

    const files = READ_THE_INDEX.has(question.kind) ? shelf.indexFiles : [];
    const slowly: Work['perform'] = async (signal, onStep) => {
      shelf.addIndexes(await this.indexes.make(files, this.threads.width, signal, onStep));
      const budget = { ms: LONG_BUDGET_MS.least + (LONG_BUDGET_MS.aMegabyte * shelf.bytes) / 1e6 };
      return this.threads.long.run('answer', { ...inquiry, shelf: shelf.packed, budget }, { signal });
    };
    return this.runs.start({
      key,
      versions: shelf.versions,
      steps: files.length + 1,
      perform: async (signal, onStep) => (await attempt) ?? slowly(signal, onStep),
    });
  }

  /** What some work gives, or `LATE`, in which case it goes on. */
  private inTime<T>(work: Promise<T>): Promise<T | typeof LATE> {
    return new Promise((resolve, reject) => {
      const cancel = this.clock.after(PATIENCE_MS, () => resolve(LATE));
      work.then(resolve, reject).finally(cancel).catch(reject);
    });
  }

  /** The answer, unless it costs too much or a file is missing: a run makes an index again, and names any other loss. */
  private async quickly(inquiry: Omit<Inquiry, 'budget'>, left?: AbortSignal): Promise<string | BlobRef | undefined> {
    // Ending the thread would lose all that it remembers, and somebody who types abandons search after search.
    const abandoned = new Int32Array(new SharedArrayBuffer(4)).fill(Number(left?.aborted ?? false));
    left?.addEventListener('abort', () => Atomics.store(abandoned, 0, 1));
    const budget = { ...QUICK_BUDGET, abandoned, ...(isWordQuestion(inquiry.question) && { ms: QUICK_LESSON_MS }) };
    try {
      return await this.threads.quick.run('answer', { ...inquiry, budget });
    } catch (error) {
      const isForRun = error instanceof Problem && (error.code === 'question-too-long' || 'away' in error.toJSON());
      if (!isForRun) throw error;
      return undefined;
    }
  }
}
