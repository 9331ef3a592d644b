import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { GAME_LIMITS, Problem } from '@wordmill/contracts';
import type { AskPuzzler, GameBook, PuzzlerAnswer } from '@wordmill/games';
import { Settings, ThreadPool, unavailable } from '@wordmill/platform';
import { GameBooks, isHeavy, wordsIn } from './game-books';
import type { PuzzleTasks } from './puzzles.thread';

/** The indexes live in the thread, so it stays for as long as a player may think. */
const IDLE_MS = 120_000;
const PATIENCE_MS = 15_000;

/**
 * The threads of Word Shuffle, Word Step and the ladder solver. Ordinary books share one, so that each index is built
 * once. Huge ones have another, which is ended when its caller has gone.
 */
@Injectable()
export class PuzzleThreads implements OnModuleDestroy {
  private readonly usual: ThreadPool<PuzzleTasks>;
  private readonly heavy: ThreadPool<PuzzleTasks>;

  constructor(
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Settings) { WORDMILL_DATA, S3_URL }: Settings,
  ) {
    const options = { maxThreads: 1, idleMs: IDLE_MS, workerData: { WORDMILL_DATA, S3_URL } };
    this.usual = new ThreadPool('puzzles', options);
    this.heavy = new ThreadPool('puzzles', { ...options, mostWaiting: 20, yields: 'to all' });
  }

  /** Asks the puzzler on behalf of a caller, who may leave. */
  askFor(caller?: AbortSignal): AskPuzzler {
    return async ({ books, fair }, question, input) => {
      const versions = await this.books.versions(books);
      const words = wordsIn(versions);
      if (words > GAME_LIMITS.puzzleWords) {
        const limit = `Puzzles take books of up to ${GAME_LIMITS.puzzleWords} distinct words in all`;
        throw new Problem('too-many-words', `${limit}; these have ${words}.`);
      }
      const task = { versions, fair, question, input };
      const answered = isHeavy(versions, fair)
        ? withPatience(PATIENCE_MS, caller, (signal) => this.heavy.run('ask', task, { signal }))
        : this.usual.run('ask', task);
      return (await answered) as PuzzlerAnswer<typeof question>;
    };
  }

  /** A book's kinds of words as a file. Until the library has stored them, finding them takes a pass over the text. */
  async kinds(book: GameBook): Promise<Uint8Array> {
    const versions = await this.books.versions([book]);
    return (isHeavy(versions, true) ? this.heavy : this.usual).run('kinds', versions[0]!);
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.usual.close(), this.heavy.close()]);
  }
}

/** Runs work on a thread until its time is up or its caller has gone. Either is a 503. */
export async function withPatience<T>(
  ms: number,
  caller: AbortSignal | undefined,
  run: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, caller?.aborted ? 0 : ms);
  caller?.addEventListener('abort', abort);
  try {
    return await run(stop.signal);
  } catch (error) {
    throw stop.signal.aborted ? unavailable('game-service', 'could not finish the search in time') : error;
  } finally {
    clearTimeout(timer);
    caller?.removeEventListener('abort', abort);
  }
}
