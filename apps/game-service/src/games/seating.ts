import { Inject, Injectable } from '@nestjs/common';
import { type gameCalls, type GameView, Problem, type RequestOf, unwrap } from '@wordmill/contracts';
import {
  askRematch,
  createGame,
  type Game,
  type GameRequest,
  inRematchOrder,
  takeSeat,
  type Transition,
  viewOf,
} from '@wordmill/games';
import { Clock } from '@wordmill/kernel';
import { retryWhileStale } from '@wordmill/platform';
import { BotTurns } from './bot-turns';
import { GameSettings } from './expiry';
import { GameBooks } from './game-books';
import { GameStore } from './game-store';
import { Games } from './games';

/** Making games, joining them and playing them again. Each may be asked twice and does its work once. */
@Injectable()
export class Seating {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(BotTurns) private readonly bots: BotTurns,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(GameSettings) private readonly settings: GameSettings,
  ) {}

  async create({ id, game: wish, digests, watch }: RequestOf<typeof gameCalls.create>): Promise<GameView> {
    const asSaved = (): Promise<GameView> => this.games.view({ id, digest: null, isKey: false });
    if (await this.store.find(id)) return asSaved();
    await this.demandRoom();
    const books = await this.books.pin(id, wish.books);
    const { game, cause } = await this.deal(wish.kind, { ...wish, id, books });

    const seats = game.seats.map(({ bot, open }, seat) => {
      const { token, invite } = digests[seat]!;
      return bot ? {} : open ? { invite } : { token };
    });
    if (!(await this.store.save({ record: { game, locks: { seats, watch }, receipts: {} }, cause }))) return asSaved();
    this.bots.notice(game);
    return viewOf(game, null, this.games.refereeOf(game).kind);
  }

  join({ access, token, name }: RequestOf<typeof gameCalls.join>): Promise<GameView> {
    return retryWhileStale(async () => {
      const { game: before, locks, receipts, revision, kind } = await this.games.open(access);
      const seat = locks.seats.findIndex(({ invite }) => invite === access.digest);
      const lock = locks.seats[seat];
      if (!lock) throw new Problem('wrong-token', 'That is not an invite to this game.');
      if (lock.token === token) return viewOf(before, seat, kind);

      const { game, cause } = unwrap(takeSeat(before, seat, name, this.clock.now()));
      const record = { game, locks: { ...locks, seats: locks.seats.with(seat, { ...lock, token }) }, receipts };
      if (!(await this.store.save({ record, cause, revision }))) return 'stale';
      this.bots.notice(game);
      return viewOf(game, seat, kind);
    });
  }

  /** The first seat to ask makes the rematch. It has the locks of the game before, so every token follows into it. */
  async rematch({ access, id }: RequestOf<typeof gameCalls.rematch>): Promise<GameView> {
    const next = await retryWhileStale(async () => {
      const { game: before, locks, receipts, revision, seat, kind } = await this.games.openSeat(access);
      if (before.rematch !== null) return { id: before.rematch };

      const { transition, request } = unwrap(askRematch(before, seat, id, { kind, now: this.clock.now() }));
      await this.demandRoom();
      await this.books.pinAgain(id, before.books);
      const { game, cause } = await this.deal(before.kind, request);
      const saved = await this.store.save(
        { record: { game: transition.game, locks, receipts }, cause: transition.cause, revision },
        { record: { game, locks: { ...locks, seats: inRematchOrder(locks.seats) }, receipts: {} }, cause },
      );
      if (!saved) return 'stale';
      this.bots.notice(game);
      return { id };
    });
    return this.games.view({ ...access, ...next });
  }

  private async deal(kind: Game['kind'], request: GameRequest): Promise<Transition> {
    const dealt = await createGame(request, this.games.refereeOf({ kind, books: request.books }));
    if (!dealt.ok) await this.books.release(request.id);
    return unwrap(dealt);
  }

  private async demandRoom(): Promise<void> {
    const most = this.settings.WORDMILL_MAX_OPEN_GAMES;
    if ((await this.store.countOpen()) < most) return;
    throw new Problem(
      'too-many-games',
      `The server holds its limit of ${most} open games. Finish or delete one first.`,
    );
  }
}
