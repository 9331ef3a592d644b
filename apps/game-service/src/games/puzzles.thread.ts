import { workerData } from 'node:worker_threads';
import { OpenBook } from '@wordmill/books';
import type { BookVersion } from '@wordmill/contracts';
import {
  answer,
  Puzzler,
  type PuzzlerInput,
  type PuzzlerQuestion,
  readVocabularies,
  type WordBook,
} from '@wordmill/games';
import { Cache, CACHE_POLICIES, type Vocabulary } from '@wordmill/lexicon';
import { openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';

const PUZZLERS_KEPT = 32;
/** Forget everything before reading so many more words that the thread could run out of memory. */
const WORDS_KEPT = 3_000_000;

interface PuzzleTask {
  readonly versions: readonly BookVersion[];
  readonly fair: boolean;
  readonly question: PuzzlerQuestion;
  readonly input: PuzzlerInput<PuzzlerQuestion>;
}

const blobs = openBlobs(workerData as Parameters<typeof openBlobs>[0]);
const emptyCache = (): Cache<Puzzler> => new Cache(PUZZLERS_KEPT, CACHE_POLICIES.lru);
let puzzlers = emptyCache();
/** By version, since `english` stands beside one book after another. */
const vocabularies = new Map<string, Vocabulary>();

async function open(version: BookVersion): Promise<WordBook> {
  const book = new OpenBook(version, await blobs);
  const words = vocabularies.get(version.id) ?? (await book.words());
  vocabularies.set(version.id, words);
  return { version, language: book.language, words: () => Promise.resolve(words), kinds: () => book.kinds() };
}

async function puzzlerFor({ versions, fair }: PuzzleTask): Promise<Puzzler> {
  const key = [fair, ...versions.map(({ id }) => id)].join();
  const kept = puzzlers.get(key);
  if (kept) return kept;

  const held = [...vocabularies.values()].reduce((sum, { words }) => sum + words.length, 0);
  if (versions.reduce((sum, { id, stats }) => sum + (vocabularies.has(id) ? 0 : stats.distinct), held) > WORDS_KEPT) {
    puzzlers = emptyCache();
    vocabularies.clear();
  }
  const puzzler = new Puzzler(await readVocabularies(await Promise.all(versions.map(open)), fair));
  puzzlers.set(key, puzzler);
  return puzzler;
}

const tasks = {
  ask: async (task: PuzzleTask): Promise<unknown> => answer(await puzzlerFor(task), task.question, task.input),
  kinds: async (version: BookVersion): Promise<Uint8Array> =>
    (await new OpenBook(version, await blobs).kinds()).toBytes(),
};

export type PuzzleTasks = typeof tasks;
export const run = serveTasks(tasks);
