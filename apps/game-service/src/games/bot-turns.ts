import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Problem } from '@wordmill/contracts';
import { type Game, type GameKind, isBotsTurn, makeBotMove } from '@wordmill/games';
import { Lifecycle, Log, StalledWork } from '@wordmill/platform';
import { GameKinds } from './game-kinds';
import { GameStore } from './game-store';
import { Games } from './games';
import { botTurns } from './records';

const AT_ONCE = 4;
/** A turn this old is taken up by any replica: the one that saved the move before may be gone. */
const OVERDUE_MS = 3000;
/** After this many faults in one turn the bot stops thinking and makes its last resort. Outages do not count. */
const MOST_FAULTS = 3;

const unthinking = (kind: GameKind): GameKind => ({ ...kind, botMove: () => Promise.resolve(kind.lastResort) });

/**
 * Makes the bots' moves. The store says which games wait for one; the queues here only say what to do first. Two
 * replicas may think about one turn, and compare-and-set lets one move through.
 */
@Injectable()
export class BotTurns implements OnModuleInit {
  /** Games where a person is waiting go before games of bots alone. */
  private readonly urgent = new Set<string>();
  private readonly others = new Set<string>();
  private readonly thinking = new Set<string>();
  private readonly faults = new Map<string, number>();

  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(GameStore) private readonly gameStore: GameStore,
    @Inject(GameKinds) private readonly kinds: GameKinds,
    @Inject(StalledWork) private readonly stalled: StalledWork,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Log) private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.gameStore.onSaved((game) => this.notice(game));
    this.stalled.watch({
      name: "bots' turns",
      records: botTurns,
      // Either way round, since the clock of another host may be ahead.
      isStalled: ({ id, value }, now) =>
        Math.abs(now - value.since) > OVERDUE_MS && !this.thinking.has(id) && !this.urgent.has(id),
      resume: ({ id }) => {
        this.others.add(id);
        this.startTurns();
      },
    });
  }

  /** Queues the next move of a game that has just been saved, if it is a bot's. */
  private notice(game: Game): void {
    if (!isBotsTurn(game, this.kinds.get(game.kind))) return;
    (game.seats.every(({ bot }) => bot) ? this.others : this.urgent).add(game.id);
    this.startTurns();
  }

  private startTurns(): void {
    for (const queue of [this.urgent, this.others]) {
      for (const id of queue) {
        if (this.thinking.size >= AT_ONCE || this.lifecycle.stopping.aborted) return;
        if (this.thinking.has(id)) continue;
        queue.delete(id);
        this.thinking.add(id);
        void this.takeTurn(id)
          .catch((error: unknown) => this.failed(id, error))
          .finally(() => {
            this.thinking.delete(id);
            // Not at once: with the embedded store a game of bots could otherwise keep the event loop to itself.
            setImmediate(() => this.startTurns());
          });
      }
    }
  }

  private async takeTurn(id: string): Promise<void> {
    const { record, game, revision, referee } = await this.games.load(id);
    if (isBotsTurn(game, referee.kind)) {
      const kind = (this.faults.get(id) ?? 0) < MOST_FAULTS ? referee.kind : unthinking(referee.kind);
      const next = await makeBotMove(game, { ...referee, kind });
      await this.gameStore.save({ record: { ...record, game: next.game }, cause: next.cause, revision });
    }
    this.faults.delete(id);
  }

  /** The turn stays in the store, and is taken up again when it is overdue. */
  private failed(id: string, error: unknown): void {
    if (error instanceof Problem && (error.status === 503 || error.code === 'unknown-game')) return;
    const faults = (this.faults.get(id) ?? 0) + 1;
    this.faults.set(id, faults);
    if (faults <= MOST_FAULTS + 1) this.log.error({ err: error }, "a bot's turn failed");
  }
}
