import type { ErrorCode } from '@wordmill/contracts';
import type { Refusal, Result } from '@wordmill/kernel';
import type { TileSet } from '@wordmill/scrabble';
import type { Answer, Question } from '@wordmill/scrabble-bots';

/** What `scrabble-bots.thread.ts` can be asked to do, by the name of its export. */
export interface Tasks {
  /** From vocabulary files to a word graph file. */
  compile(
    task: Readonly<{ vocabularies: readonly Uint8Array[]; tiles: TileSet }>,
  ): Result<Uint8Array, Refusal<ErrorCode>>;
  /** Without `file`, the answer is `undefined` unless the thread still holds the graph that `key` names. */
  ask(
    task: Readonly<{ key: string; question: Question; file?: Uint8Array }>,
  ): Result<Answer, Refusal<ErrorCode>> | undefined;
}
