import { setTimeout as sleep } from 'node:timers/promises';
import { type GameEvent, gameRoutes, type GameView } from '@wordmill/contracts';
import { until } from '../until';
import type { Caller } from './caller';

const RECONNECT_MS = 200;

/** A player's event stream, which is taken up again with `Last-Event-ID` whenever it breaks. */
export class Follower {
  readonly events: GameEvent[] = [];
  private readonly closer = new AbortController();
  private readonly failer = new AbortController();

  constructor(
    private readonly caller: Caller,
    private readonly id: string,
    private readonly token: string,
  ) {
    this.follow().catch((error: unknown) => this.failer.abort(error));
  }

  /** The game as the stream last showed it, once that satisfies `holds`. */
  shown(what: string, holds: (game: GameView) => boolean): Promise<GameView> {
    const look = (): GameView | false | undefined => {
      this.failer.signal.throwIfAborted();
      const game = this.events.at(-1)?.game;
      return game && holds(game) && game;
    };
    return until(`a stream to show ${what}`, look, { signal: this.caller.signal, everyMs: 20 });
  }

  close(): void {
    this.closer.abort();
  }

  private async follow(): Promise<void> {
    const { caller, id, token: bearer } = this;
    const { signal } = this.closer;
    for (; !signal.aborted; await sleep(RECONNECT_MS)) {
      const headers = { 'last-event-id': String(this.events.at(-1)?.version ?? 0) };
      try {
        for await (const { data } of caller.client.events(gameRoutes.events, {
          params: { id },
          bearer,
          headers,
          signal,
        })) {
          this.events.push(data as GameEvent);
        }
      } catch (error) {
        if (error !== signal.reason) caller.forgive(gameRoutes.events, error, 0);
      }
    }
  }
}
