import { availableParallelism } from 'node:os';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { unwrap } from '@wordmill/contracts';
import type { GameBook } from '@wordmill/games';
import { type Adviser, type Answer, type Question, tilesOf } from '@wordmill/scrabble-bots';
import { ThreadLane } from './thread-lane';
import { graphSource, WordGraphs } from './word-graphs';

/** Bots, hints, reviews and lists of plays, all worked out on threads. */
@Injectable()
export class Advisers implements OnApplicationShutdown {
  // Two lanes, so that no number of long searches can hold a game up.
  private readonly games = new ThreadLane(Math.min(4, availableParallelism()));
  private readonly study = new ThreadLane(Math.min(2, availableParallelism()));

  constructor(@Inject(WordGraphs) private readonly graphs: WordGraphs) {}

  /** The adviser that knows the words of these books. */
  for(books: readonly GameBook[]): Adviser {
    const versions = books.map(({ version }) => version);
    return ((question: Question) => this.ask(versions, question)) as Adviser;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.games.close(), this.study.close()]);
  }

  private async ask(versions: readonly string[], question: Question): Promise<Answer> {
    const lane = question.topic === 'move' || question.topic === 'hints' ? this.games : this.study;
    const source = graphSource(versions, tilesOf(question));
    const task = { key: source.key, question };
    const answer =
      (await lane.run('ask', task)) ?? (await lane.run('ask', { ...task, file: await this.graphs.file(source, lane) }));
    return unwrap(answer!);
  }
}
