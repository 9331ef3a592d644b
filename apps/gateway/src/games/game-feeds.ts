import { once } from 'node:events';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { type GameAccess, gameCalls, gameChanged, isProblem, type ReplyOf } from '@wordmill/contracts';
import { Bus, Lifecycle } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { type EventStream, EventStreams } from '../http/event-streams';

/** How often open streams are checked against the store, in case a broadcast was lost. */
const CATCH_UP_MS = 3000;
const GAMES_A_CHECK = 100;
const EVENTS_A_PAGE = 10;
/** A reader who takes nothing for this long is cut off, and can resume. */
const STALLED_MS = 30_000;

type Page = ReplyOf<typeof gameCalls.events>;

/** One reader's stream. */
interface Feed {
  readonly access: GameAccess;
  readonly reply: FastifyReply;
  readonly stream: EventStream;
  /** The last version sent, and the newest that is known to exist. */
  sent: number;
  latest: number;
  sending: boolean;
}

/** The event streams of games. Every event is read from the stored log; a broadcast only says that there is more. */
@Injectable()
export class GameFeeds implements OnModuleInit {
  private readonly byGame = new Map<string, Set<Feed>>();

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(EventStreams) private readonly streams: EventStreams,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {}

  async onModuleInit(): Promise<void> {
    this.lifecycle.every(CATCH_UP_MS, 'catching up game streams', () => this.catchUp());
    await this.bus.subscribe(gameChanged, ({ id, version }) => this.heard(id, version));
  }

  /** Streams the events after a version, or from the latest one. */
  async follow(access: GameAccess, after: number | undefined, reply: FastifyReply): Promise<void> {
    const page = await this.page(access, after);
    const stream = this.streams.open(reply);
    if (stream.closed.aborted) return;

    const feed = { access, reply, stream, sent: page.version, latest: page.version, sending: false };
    const feeds = this.byGame.get(access.id) ?? new Set<Feed>();
    this.byGame.set(access.id, feeds.add(feed));
    stream.closed.addEventListener('abort', () => {
      feeds.delete(feed);
      if (feeds.size === 0) this.byGame.delete(access.id);
    });
    this.send(feed, page);
    // A move may have been broadcast between the first page and now.
    void this.flow(feed, true);
  }

  private page(access: GameAccess, after: number | undefined): Promise<Page> {
    return this.bus.call(gameCalls.events, { access, after, limit: EVENTS_A_PAGE, withGames: true });
  }

  private send(feed: Feed, { events, version }: Page): void {
    for (const event of events) feed.stream.send({ id: event.version, data: event });
    feed.sent = events.at(-1)?.version ?? version;
    feed.latest = Math.max(feed.latest, version);
  }

  private heard(id: string, version: number): void {
    for (const feed of this.byGame.get(id) ?? []) {
      feed.latest = Math.max(feed.latest, version);
      void this.flow(feed, false);
    }
  }

  /** Sends a page at a time, and fetches the next only when the reader has taken the last. */
  private async flow(feed: Feed, lookAnyway: boolean): Promise<void> {
    if (feed.sending) return;
    feed.sending = true;
    try {
      for (let look = lookAnyway; (look || feed.sent < feed.latest) && (await this.isReading(feed)); look = false) {
        const [before, known] = [feed.sent, feed.latest];
        this.send(feed, await this.page(feed.access, before));
        // The store has less than was announced, as after a restore from a backup.
        if (feed.sent <= before && feed.latest === known) feed.latest = feed.sent;
      }
    } catch (error) {
      // After an outage the next catch-up goes on from here.
      if (!isProblem(error, 'service-unavailable')) feed.stream.end();
    } finally {
      feed.sending = false;
    }
  }

  private async isReading({ reply, stream }: Feed): Promise<boolean> {
    if (!stream.closed.aborted && reply.raw.writableNeedDrain) {
      const cutOff = setTimeout(() => reply.raw.destroy(), STALLED_MS);
      await once(reply.raw, 'drain', { signal: stream.closed }).finally(() => clearTimeout(cutOff));
    }
    return !stream.closed.aborted;
  }

  private async catchUp(): Promise<void> {
    const all = [...this.byGame.keys()];
    for (let start = 0; start < all.length; start += GAMES_A_CHECK) {
      const ids = all.slice(start, start + GAMES_A_CHECK);
      const { versions } = await this.bus.call(gameCalls.versions, { ids });
      ids.forEach((id, index) => {
        const version = versions[index];
        if (typeof version === 'number') this.heard(id, version);
        else for (const { stream } of this.byGame.get(id) ?? []) stream.end();
      });
    }
  }
}
