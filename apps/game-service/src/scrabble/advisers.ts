import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { GameBook } from '@wordmill/games';
import { Settings, ThreadPool, unavailable } from '@wordmill/platform';
import { type Adviser, type Answer, type Question, tilesOf } from '@wordmill/scrabble-bots';
import type { BotTasks } from './scrabble-bots.thread';
import { graphSource, WordGraphs } from './word-graphs';

/** Longer than a person usually thinks, so that a bot's thread is still warm at its next turn. */
const IDLE_MS = 120_000;
/** By now whoever asked has given up, so the work is dropped. */
const GIVE_UP_MS = 30_000;

/** Bots, hints, reviews and lists of plays, all worked out on threads. */
@Injectable()
export class Advisers implements OnApplicationShutdown {
  // Two pools, so that no number of long searches can hold a game up.
  private readonly games: ThreadPool<BotTasks>;
  private readonly study: ThreadPool<BotTasks>;

  constructor(
    @Inject(WordGraphs) private readonly graphs: WordGraphs,
    @Inject(Settings) { WORDMILL_THREADS: cores }: Settings,
  ) {
    this.games = new ThreadPool('scrabble-bots', { maxThreads: Math.min(4, cores), idleMs: IDLE_MS });
    this.study = new ThreadPool('scrabble-bots', { maxThreads: Math.min(2, cores) });
  }

  /** The adviser that knows the words of these books. */
  for(books: readonly GameBook[]): Adviser {
    return ((question: Question) => this.ask(books, question)) as Adviser;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.games.close(), this.study.close()]);
  }

  private async ask(books: readonly GameBook[], question: Question): Promise<Answer> {
    const threads = question.topic === 'move' || question.topic === 'hints' ? this.games : this.study;
    const source = graphSource(books, tilesOf(question));
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const ask = (file?: Uint8Array): Promise<Answer | undefined> =>
      threads.run('ask', { key: source.key, question, file }, { signal }).catch((error: unknown) => {
        throw signal.aborted ? unavailable('game-service', 'could not finish the search in time') : error;
      });
    return (await ask()) ?? (await ask(await this.graphs.file(source, threads)))!;
  }
}
