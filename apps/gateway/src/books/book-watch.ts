import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { type Book, bookTopics, isProblem, isSettled, libraryCalls, MAX_WAIT_SECONDS } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Bus, Lifecycle } from '@wordmill/platform';

/** Broadcasts can be lost, so a watcher also looks this often. */
const POLL_MS = 1000;
const SHORTEST_PAUSE_MS = 50;
const BOOKS_PER_LOOK = 100;

/** A book as last seen; `null` once it has been deleted. */
type Sighting = Book | null;

/** Follows books through their analysis. An outage only delays the news. */
@Injectable()
export class BookWatch implements OnModuleInit {
  private readonly news = new EventEmitter().setMaxListeners(0);

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.bus.subscribe(bookTopics.changed, ({ name }) => {
      this.news.emit(`changed ${name}`);
      this.news.emit(`any ${name}`);
    });
    await this.bus.subscribe(bookTopics.progressed, ({ name }) => void this.news.emit(`any ${name}`));
  }

  /** The books once all are ready or have failed, or as they stand when time is up or the client has gone. */
  async settled(books: readonly Book[], seconds: number, gone: AbortSignal): Promise<Sighting[]> {
    const deadline = this.clock.now() + Math.min(seconds, MAX_WAIT_SECONDS) * 1000;
    const seen: Sighting[] = [...books];
    const isOpen = (place: number): boolean => Boolean(seen[place] && !isSettled(seen[place]));
    const isOver = (): boolean => this.clock.now() >= deadline || gone.aborted || this.lifecycle.stopping.aborted;

    const open = [...books.keys()].filter(isOpen);
    // A batch at a time, in the order in which they are analysed.
    for (let at = 0; at < open.length && seconds > 0; at += BOOKS_PER_LOOK) {
      let batch = open.slice(at, at + BOOKS_PER_LOOK);
      while (batch.length > 0) {
        const isLastLook = isOver();
        const names = batch.map((place) => books[place]!.name);
        const change = this.next(`changed ${names.at(-1)!}`, Math.min(POLL_MS, deadline - this.clock.now()));
        const sightings = await this.look(names);
        sightings?.forEach((book, i) => (seen[batch[i]!] = book));
        if (isLastLook && !sightings) return seen;
        if (isLastLook) break;
        if (isOpen(batch.at(-1)!)) await change;
        batch = batch.filter(isOpen);
      }
    }
    return seen;
  }

  /** The book now and at each change, until it is ready, has failed or is deleted. */
  async *follow(first: Book, gone: AbortSignal): AsyncGenerator<Sighting> {
    yield first;
    let last: Sighting = first;
    let change = Promise.resolve();
    while (last && !isSettled(last) && !gone.aborted) {
      await Promise.all([change, sleep(SHORTEST_PAUSE_MS)]);
      change = this.next(`any ${first.name}`, POLL_MS);
      const book = (await this.look([first.name]))?.[0];
      if (book === undefined || JSON.stringify(book) === JSON.stringify(last)) continue;
      yield (last = book);
    }
  }

  private async look(names: string[]): Promise<Sighting[] | undefined> {
    try {
      return (await this.bus.call(libraryCalls.describe, { names })).books;
    } catch (error) {
      if (isProblem(error, 'service-unavailable')) return undefined;
      throw error;
    }
  }

  /** Call it before looking, so that nothing between the look and the wait is missed. */
  private next(event: string, ms: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.news.off(event, done);
        resolve();
      };
      const timer = setTimeout(done, Math.max(0, ms));
      this.news.on(event, done);
    });
  }
}
