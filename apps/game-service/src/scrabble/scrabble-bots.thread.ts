import { unwrap } from '@wordmill/contracts';
import { readVocabulary } from '@wordmill/lexicon';
import { serveTasks } from '@wordmill/platform/tasks';
import type { TileSet } from '@wordmill/scrabble';
import {
  type Answer,
  answer,
  type BookWords,
  compileLexicon,
  type Question,
  readLexicon,
  writeLexicon,
} from '@wordmill/scrabble-bots';
import { LexiconCache } from './lexicon-cache';

const lexicons = new LexiconCache(32 * 1024 * 1024);

/** One book at a time, so that only its words are strings at once. */
function* booksIn(vocabularies: readonly Uint8Array[]): Generator<BookWords> {
  for (const file of vocabularies) yield unwrap(readVocabulary(file));
}

const tasks = {
  /** From vocabulary files to a word graph file. */
  compile({ vocabularies, tiles }: { vocabularies: readonly Uint8Array[]; tiles: TileSet }): Uint8Array {
    return writeLexicon(compileLexicon(booksIn(vocabularies), tiles));
  },

  /** Without `file`, there is no answer unless this thread still holds the graph that `key` names. */
  ask({ key, question, file }: { key: string; question: Question; file?: Uint8Array }): Answer | undefined {
    if (file) lexicons.set(key, unwrap(readLexicon(file)), file.length);
    const lexicon = lexicons.get(key);
    return lexicon && answer(lexicon, question);
  },
};

export type BotTasks = typeof tasks;
export const run = serveTasks(tasks);
