import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { OpenBook } from '@wordmill/books';
import { type BookVersion, Problem, SCRABBLE_BOT_LIMITS, unwrap } from '@wordmill/contracts';
import type { GameBook, WordSource } from '@wordmill/games';
import { Clock, type Refusal, type Result } from '@wordmill/kernel';
import { WORD_KINDS_VERSION } from '@wordmill/lexicon';
import { Blobs, derivedBlob, Settings, Store, ThreadPool } from '@wordmill/platform';
import { BLANK } from '@wordmill/scrabble';
import {
  type Adviser,
  type Answer,
  LEXICON_FILE_VERSION,
  type Question,
  rulesOf,
  type Spelling,
  spellingKey,
} from '@wordmill/scrabble-bots';
import { GameBooks, isHeavy, wordsIn } from '../games/game-books';
import { withPatience } from '../games/puzzle-threads';
import type { BotTasks } from './scrabble-bots.thread';

/** Longer than a person usually thinks, so that a bot's thread is still warm at its next turn. */
const IDLE_MS = 120_000;
/** By now whoever asked has given up, so the work is dropped. */
const GIVE_UP_MS = 30_000;
/** A listing is quick if it has no more blanks than a bag does, and ends within some 50 ms. */
const QUICK = { blanks: 2, maxSteps: 1_000_000 } as const;

type Threads = ThreadPool<BotTasks>;

/** What a word graph is compiled from, and the `key` that names the result. */
type GraphSource = Readonly<{ key: string; books: readonly GameBook[]; fair: boolean; spelling: Spelling }>;

function graphSource({ books, fair }: WordSource, spelling: Spelling): GraphSource {
  const ids = books.map(({ version }) => version);
  // Only the bonus tells the first book from the rest.
  const order = spelling.bookBonus ? ids : ids.toSorted();
  const words = fair ? `fair-${WORD_KINDS_VERSION}` : 'all';
  return {
    key: `word-graph-${LEXICON_FILE_VERSION} ${spellingKey(spelling)} ${words} ${order.join()}`,
    books,
    fair,
    spelling,
  };
}

/**
 * Bots, hints, reviews and lists of plays, all worked out on threads. Each word graph is compiled once, and kept as a
 * blob that all games and replicas share.
 */
@Injectable()
export class Advisers implements OnApplicationShutdown {
  // Three lanes, so that no study holds a game up, and no huge search or book holds up an ordinary one.
  private readonly games: Threads;
  private readonly study: Threads;
  private readonly heavy: Threads;
  private readonly compiling = new Map<string, Promise<Uint8Array>>();

  constructor(
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Settings) { WORDMILL_THREADS: cores, WORDMILL_DATA, S3_URL }: Settings,
  ) {
    const workerData = { WORDMILL_DATA, S3_URL };
    this.games = new ThreadPool('scrabble-bots', { workerData, maxThreads: Math.min(4, cores), idleMs: IDLE_MS });
    this.study = new ThreadPool('scrabble-bots', { workerData, maxThreads: Math.min(2, cores) });
    this.heavy = new ThreadPool('scrabble-bots', { workerData, maxThreads: 1, mostWaiting: 20, yields: 'to all' });
  }

  /** The adviser that knows these words. A review stops if its caller goes. */
  for(source: WordSource, caller?: AbortSignal): Adviser {
    const ask = (question: Question): Promise<Answer> => {
      const threads = question.topic === 'review' ? this.study : this.games;
      return this.withGraph(source, question, threads, caller, (graph, signal) =>
        threads.run('ask', { ...graph, question }, { signal }),
      );
    };
    return ask as Adviser;
  }

  /** A list of plays as JSON. */
  async list(source: WordSource, question: Question<'plays'>, caller?: AbortSignal): Promise<string> {
    const on = (threads: Threads, maxSteps?: number): Promise<Result<string, Refusal<'too-many-plays'>>> =>
      this.withGraph(source, question, threads, caller, (graph, signal) =>
        threads.run('list', { ...graph, question: { ...question, maxSteps } }, { signal }),
      );
    const blanks = question.position.rack.split(BLANK).length - 1;
    const quick = blanks <= QUICK.blanks ? await on(this.study, QUICK.maxSteps) : undefined;
    return unwrap(quick?.ok ? quick : await on(this.heavy));
  }

  /** The versions of books that are small enough to compile. */
  async searchable(books: readonly GameBook[]): Promise<BookVersion[]> {
    const versions = await this.books.versions(books);
    if (wordsIn(versions) <= SCRABBLE_BOT_LIMITS.words) return versions;
    const limit = `Bots and hints take books of ${SCRABBLE_BOT_LIMITS.words} distinct words at most`;
    throw new Problem('too-many-words', `${limit}, and these have ${wordsIn(versions)}.`);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.games, this.study, this.heavy].map((threads) => threads.close()));
  }

  /** Runs a task that needs a graph: first in the hope that its thread holds that, and then with the file. */
  private withGraph<T>(
    source: WordSource,
    question: Question,
    threads: Threads,
    caller: AbortSignal | undefined,
    run: (graph: Readonly<{ key: string; file?: Uint8Array }>, signal: AbortSignal) => Promise<T | undefined>,
  ): Promise<T> {
    const graph = graphSource(source, rulesOf(question));
    const { key } = graph;
    return withPatience(GIVE_UP_MS, caller, async (signal) => {
      return (await run({ key }, signal)) ?? (await run({ key, file: await this.fileOf(graph, threads) }, signal))!;
    });
  }

  /** Those who ask at once share the work. */
  private fileOf(graph: GraphSource, threads: Threads): Promise<Uint8Array> {
    const { key } = graph;
    const file = this.compiling.get(key) ?? this.compile(graph, threads).finally(() => this.compiling.delete(key));
    this.compiling.set(key, file);
    return file;
  }

  private async compile({ key, books, fair, spelling }: GraphSource, threads: Threads): Promise<Uint8Array> {
    const { store, blobs, clock } = this;
    const versions = await this.searchable(books);
    const lane = isHeavy(versions, fair) ? this.heavy : threads === this.heavy ? this.study : threads;
    const derivation = { key, versions: versions.map(({ id }) => id).sort() };
    const blob = await derivedBlob({ store, blobs, clock }, derivation, () =>
      lane.run('compile', { versions, fair, spelling }),
    );
    return new OpenBook(versions[0]!, blobs).reader(blob)(0, blob.size);
  }
}
