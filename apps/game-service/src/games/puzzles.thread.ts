import { workerData } from 'node:worker_threads';
import { type BookVersion, Problem, unwrap } from '@wordmill/contracts';
import { answer, Puzzler, type PuzzlerInput, type PuzzlerQuestion } from '@wordmill/games';
import { Cache, CACHE_POLICIES, readVocabulary } from '@wordmill/lexicon';
import { MissingBlobError, openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';

const PUZZLERS_KEPT = 8;
/** Forget the others before reading so many more words that the thread could run out of memory. */
const WORDS_KEPT = 3_000_000;

interface PuzzleTask {
  readonly books: readonly Pick<BookVersion, 'id' | 'builtIn' | 'language' | 'vocabulary'>[];
  readonly words: number;
  readonly question: PuzzlerQuestion;
  readonly input: PuzzlerInput<PuzzlerQuestion>;
  /** When nobody will be waiting for the answer any more. */
  readonly deadline: number;
}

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

async function ask(task: PuzzleTask): Promise<unknown> {
  if (Date.now() > task.deadline) throw new Problem('service-unavailable', 'The puzzle maker is too busy.');
  try {
    return answer(await puzzlerFor(task), task.question, task.input);
  } catch (error) {
    throw error instanceof MissingBlobError ? new Problem('unknown-book', 'A book has just been deleted.') : error;
  }
}

const tasks = { ask };
export type PuzzleTasks = typeof tasks;
export const run = serveTasks(tasks);
