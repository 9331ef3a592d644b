import { workerData } from 'node:worker_threads';
import { type BookVersion, Problem, type ProblemData, unwrap } from '@wordmill/contracts';
import { answer, Puzzler, type PuzzlerInput, type PuzzlerQuestion } from '@wordmill/games';
import { Cache, CACHE_POLICIES, readVocabulary } from '@wordmill/lexicon';
import { MissingBlobError, openBlobs } from '@wordmill/platform/blobs';

const PUZZLERS_KEPT = 8;
/** Forget the others before reading so many more words that the thread could run out of memory. */
const WORDS_KEPT = 3_000_000;

export interface PuzzleTask {
  readonly books: readonly Pick<BookVersion, 'id' | 'builtIn' | 'language' | 'vocabulary'>[];
  readonly words: number;
  readonly question: PuzzlerQuestion;
  readonly input: PuzzlerInput<PuzzlerQuestion>;
  /** When nobody will be waiting for the answer any more. */
  readonly deadline: number;
}

/** A thrown problem would lose its code on the way to the main thread. */
export type PuzzleReply = Readonly<{ answer: unknown }> | Readonly<{ problem: ProblemData }>;

const blobs = openBlobs(workerData as Parameters<typeof openBlobs>[0]);
const emptyCache = (): Cache<Puzzler> => new Cache(PUZZLERS_KEPT, CACHE_POLICIES.lru);
let [puzzlers, wordsRead] = [emptyCache(), 0];

async function puzzlerFor({ books, words }: PuzzleTask): Promise<Puzzler> {
  const key = books.map(({ id }) => id).join();
  const kept = puzzlers.get(key);
  if (kept) return kept;

  if (wordsRead + words > WORDS_KEPT) [puzzlers, wordsRead] = [emptyCache(), 0];
  const read = [];
  for (const { builtIn, language, vocabulary } of books) {
    read.push({ builtIn, language, ...unwrap(readVocabulary(await (await blobs).readAll(vocabulary))) });
  }
  const puzzler = new Puzzler(read);
  puzzlers.set(key, puzzler);
  wordsRead += words;
  return puzzler;
}

export default async function run(task: PuzzleTask): Promise<PuzzleReply> {
  if (Date.now() > task.deadline)
    return { problem: { code: 'service-unavailable', detail: 'The puzzle maker is too busy.' } };
  try {
    return { answer: answer(await puzzlerFor(task), task.question, task.input) };
  } catch (error) {
    if (error instanceof MissingBlobError)
      return { problem: { code: 'unknown-book', detail: 'A book has just been deleted.' } };
    if (error instanceof Problem) return { problem: error.toJSON() };
    throw error;
  }
}
