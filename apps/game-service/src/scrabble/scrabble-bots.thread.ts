import { workerData } from 'node:worker_threads';
import { OpenBook } from '@wordmill/books';
import { type BookVersion, unwrap } from '@wordmill/contracts';
import { readBotWords } from '@wordmill/games';
import { ok, type Refusal, type Result } from '@wordmill/kernel';
import { openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';
import { writeTiles } from '@wordmill/scrabble';
import {
  type Answer,
  answer,
  compileLexicon,
  type Lexicon,
  type Question,
  readLexicon,
  type Spelling,
  writeLexicon,
} from '@wordmill/scrabble-bots';
import { LexiconCache } from './lexicon-cache';

const lexicons = new LexiconCache(32 * 1024 * 1024);
let opened: ReturnType<typeof openBlobs> | undefined;

/** Without `file`, there is no answer unless this thread still holds the graph that `key` names. */
type Asked<Q> = Readonly<{ key: string; file?: Uint8Array; question: Q }>;

function lexiconOf({ key, file }: Asked<unknown>): Lexicon | undefined {
  if (file) lexicons.set(key, unwrap(readLexicon(file)), file.length);
  return lexicons.get(key);
}

const tasks = {
  /** From books to a word graph file. */
  async compile(
    task: Readonly<{ versions: readonly BookVersion[]; fair: boolean; spelling: Spelling }>,
  ): Promise<Uint8Array> {
    const blobs = await (opened ??= openBlobs(workerData as Parameters<typeof openBlobs>[0]));
    const books = task.versions.map((version) => new OpenBook(version, blobs));
    return writeLexicon(compileLexicon(await readBotWords(books, task.fair), task.spelling.tiles, task.spelling));
  },

  ask(task: Asked<Question>): Answer | undefined {
    const lexicon = lexiconOf(task);
    return lexicon && answer(lexicon, task.question);
  },

  /** One string is far cheaper to hand from thread to thread, and from service to service, than its many plays. */
  list(task: Asked<Question<'plays'>>): Result<string, Refusal<'too-many-plays'>> | undefined {
    const lexicon = lexiconOf(task);
    const listed = lexicon && answer(lexicon, task.question);
    return listed?.ok ? ok(writeTiles(JSON.stringify(listed.value))) : listed;
  },
};

export type BotTasks = typeof tasks;
export const run = serveTasks(tasks);
