import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { GAME_LIMITS, type gameCalls, type LadderAnswer, Problem, type RequestOf, unwrap } from '@wordmill/contracts';
import { type AskPuzzler, ladderKind, type PuzzlerAnswer, shuffleKind, typedWord } from '@wordmill/games';
import { Settings, ThreadPool } from '@wordmill/platform';
import { GameBooks } from './game-books';
import { GameKinds } from './game-store';
import type { PuzzleTasks } from './puzzles.thread';

/** The indexes live in the thread, so it stays for as long as a player may think. */
const IDLE_MS = 120_000;
const PATIENCE_MS = 15_000;

/** Word Shuffle, Word Step and the ladder solver. They share one thread, so that each index is built once. */
@Injectable()
export class Puzzles implements OnModuleDestroy {
  private readonly thread: ThreadPool<PuzzleTasks>;

  constructor(
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Settings) { WORDMILL_DATA, S3_URL }: Settings,
    @Inject(GameKinds) kinds: GameKinds,
  ) {
    this.thread = new ThreadPool('puzzles', { maxThreads: 1, idleMs: IDLE_MS, workerData: { WORDMILL_DATA, S3_URL } });
    kinds.register(shuffleKind(this.ask));
    kinds.register(ladderKind(this.ask));
  }

  async solveLadder({ books, from, to, avoid, list }: RequestOf<typeof gameCalls.solveLadder>): Promise<LadderAnswer> {
    const question = { from: typedWord(from), to: typedWord(to), avoid: avoid?.map(typedWord), list };
    return unwrap(await this.ask(await this.books.resolve(books), 'solveLadder', question));
  }

  async onModuleDestroy(): Promise<void> {
    await this.thread.close();
  }

  private readonly ask: AskPuzzler = async (gameBooks, question, input) => {
    const versions = await this.books.versions(gameBooks);
    const words = versions.reduce((sum, { stats }) => sum + stats.distinct, 0);
    if (words > GAME_LIMITS.puzzleWords) {
      throw new Problem(
        'too-many-words',
        `Puzzles take books of up to ${GAME_LIMITS.puzzleWords} distinct words in all; these have ${words}.`,
      );
    }
    const books = versions.map(({ id, builtIn, language, vocabulary }) => ({ id, builtIn, language, vocabulary }));
    const task = { books, words, question, input, deadline: Date.now() + PATIENCE_MS };
    return (await this.thread.run('ask', task)) as PuzzlerAnswer<typeof question>;
  };
}
