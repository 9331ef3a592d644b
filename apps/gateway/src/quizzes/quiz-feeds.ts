import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { isProblem, type QuizAccess, quizCalls, quizChanged, type QuizView } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Bus, Lifecycle } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { type EventStream, EventStreams } from '../http/event-streams';

/** How often every screen is checked against the store, in case a broadcast was lost. */
const CATCH_UP_MS = 3000;
/** Changes that come this close together reach the screens as one. */
const GATHER_MS = 50;
const VIEWS_A_CALL = 50;

interface Screen {
  readonly digest: string | null;
  readonly stream: EventStream;
  readonly isHost: boolean;
  /** What it was last sent, but for the time left. */
  shown: string;
}

/** The screens on this gateway that follow one quiz. */
interface Room {
  readonly id: string;
  readonly screens: Set<Screen>;
  readonly behind: Set<Screen>;
  isSending: boolean;
  /** Stops the wait for a running timer, whose end changes no record. */
  cancelAlarm?: () => void;
}

const lookOf = (view: QuizView): string => JSON.stringify({ ...view, msLeft: null });

/** The event streams of quizzes. A whole class is brought up to date by one call. */
@Injectable()
export class QuizFeeds implements OnModuleInit {
  private readonly rooms = new Map<string, Room>();

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(EventStreams) private readonly streams: EventStreams,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    this.lifecycle.every(CATCH_UP_MS, 'catching up quiz streams', async () => {
      for (const room of this.rooms.values()) await this.refresh(room, room.screens);
    });
    await this.bus.subscribe(quizChanged, async ({ id, player }) => {
      const room = this.rooms.get(id);
      const isTouched = ({ isHost, digest }: Screen): boolean => player === undefined || isHost || digest === player;
      if (room) await this.refresh(room, [...room.screens].filter(isTouched));
    });
  }

  async follow({ id, digest }: QuizAccess, reply: FastifyReply): Promise<void> {
    const view = await this.bus.call(quizCalls.get, { id, digest });
    const stream = this.streams.open(reply);
    if (stream.closed.aborted) return;

    const screen = { digest, stream, isHost: view.code !== undefined, shown: '' };
    const room = this.rooms.get(id) ?? { id, screens: new Set(), behind: new Set(), isSending: false };
    this.rooms.set(id, room);
    room.screens.add(screen);
    stream.closed.addEventListener('abort', () => {
      room.screens.delete(screen);
      if (room.screens.size > 0) return;
      room.cancelAlarm?.();
      this.rooms.delete(id);
    });
    this.show(screen, view);
    // A change may have been broadcast between the first view and now.
    void this.refresh(room, [screen]);
  }

  private show(screen: Screen, view: QuizView | null): void {
    if (view === null) return screen.stream.end();
    const look = lookOf(view);
    if (look !== screen.shown) screen.stream.send({ id: view.step, data: view });
    screen.shown = look;
  }

  private async refresh(room: Room, screens: Iterable<Screen>): Promise<void> {
    for (const screen of screens) room.behind.add(screen);
    if (room.isSending) return;
    room.isSending = true;
    try {
      while (room.behind.size > 0) {
        const some = [...room.behind].slice(0, VIEWS_A_CALL);
        for (const screen of some) room.behind.delete(screen);
        const { views } = await this.bus.call(quizCalls.views, {
          id: room.id,
          digests: some.map(({ digest }) => digest),
        });
        some.forEach((screen, i) => this.show(screen, views[i]!));
        this.wakeIn(room, views.find(Boolean)?.msLeft ?? null);
        if (some.length < VIEWS_A_CALL && room.behind.size > 0) await sleep(GATHER_MS);
      }
    } catch (error) {
      // After an outage the next catch-up goes on from here.
      room.behind.clear();
      if (!isProblem(error, 'service-unavailable')) for (const { stream } of room.screens) stream.end();
    } finally {
      room.isSending = false;
    }
  }

  private wakeIn(room: Room, ms: number | null): void {
    room.cancelAlarm?.();
    if (ms === null || room.screens.size === 0) return;
    room.cancelAlarm = this.clock.after(ms, () => void this.refresh(room, room.screens));
  }
}
