import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { flagFallsAt } from '@wordmill/games';
import { Clock } from '@wordmill/kernel';
import { Lifecycle, retryWhileStale, wholeNumber } from '@wordmill/platform';
import { GameBooks } from './game-books';
import { GameKinds } from './game-kinds';
import { GameStore } from './game-store';

/** How many games a server keeps, and for how long. */
export type GameSettings = Readonly<{ WORDMILL_MAX_OPEN_GAMES: number; WORDMILL_GAME_DAYS: number }>;
export const GameSettings = Symbol('GameSettings');
export const gameSettingsShape = {
  WORDMILL_MAX_OPEN_GAMES: wholeNumber(1, 10_000_000).default(10_000),
  WORDMILL_GAME_DAYS: wholeNumber(1, 36_500).default(30),
};

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Deletes games, and gives their books back to the library. */
@Injectable()
export class Expiry implements OnModuleInit {
  constructor(
    @Inject(GameStore) private readonly gameStore: GameStore,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(GameKinds) private readonly kinds: GameKinds,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(GameSettings) private readonly settings: GameSettings,
  ) {}

  onModuleInit(): void {
    this.lifecycle.every(HOUR_MS, 'expiring games', () => this.sweep(this.clock.now()));
  }

  async remove(id: string): Promise<void> {
    await retryWhileStale(async () => (await this.gameStore.delete(await this.gameStore.load(id))) || 'stale');
    await this.books.release(id);
  }

  /** Deletes the games, finished or abandoned, in which nothing has happened for the stated number of days. */
  private async sweep(now: number): Promise<void> {
    const oldest = now - this.settings.WORDMILL_GAME_DAYS * DAY_MS;
    for await (const found of this.gameStore.all()) {
      await yieldToRequests();
      if (this.lifecycle.stopping.aborted) return;
      const { game } = found.value;
      // A game of days a move may rightly be silent for long, and its clock will end it.
      const isIdle = game.updatedAt < oldest && flagFallsAt(game, this.kinds.get(game.kind)) === undefined;
      if (isIdle && (await this.gameStore.delete(found))) await this.books.release(found.id);
    }
    // A process may have died between pinning and saving a game, or between deleting one and releasing its books.
    for await (const id of this.books.holdersBefore(now - HOUR_MS)) {
      if (!(await this.gameStore.find(id))) await this.books.release(id);
    }
  }
}
