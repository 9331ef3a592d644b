import { Inject, Injectable } from '@nestjs/common';
import { type gameCalls, type GameKindName, type GameView, Problem, type RequestOf, unwrap } from '@wordmill/contracts';
import {
  askRematch,
  createGame,
  type GameKind,
  type GameRequest,
  inRematchOrder,
  reopenSeat,
  takeSeat,
  type Transition,
  viewOf,
} from '@wordmill/games';
import { retryWhileStale } from '@wordmill/platform';
import { GameSettings } from './expiry';
import { GameBooks } from './game-books';
import { GameKinds } from './game-kinds';
import { GameStore } from './game-store';
import { Games, type OpenGame } from './games';
import type { SeatLock } from './records';

const REPLACED_KEPT = 5;

type Dealt = Transition & Readonly<{ kind: GameKind; epoch: number | undefined }>;

/** Making games, joining them and playing them again. Each may be asked twice and does its work once. */
@Injectable()
export class Seating {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(GameKinds) private readonly kinds: GameKinds,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(GameSettings) private readonly settings: GameSettings,
  ) {}

  async create({ id, game: wish, digests, watch }: RequestOf<typeof gameCalls.create>): Promise<GameView> {
    const asSaved = (): Promise<GameView> => this.games.view({ id, digest: null, isKey: false });
    if (await this.store.find(id)) return asSaved();
    await this.demandRoom();
    const books = await this.books.pin(id, wish.books);
    const { game, cause, kind, epoch } = await this.deal(wish.kind, { ...wish, id, books });

    const seats = game.seats.map(({ bot, open }, seat) => {
      const { token, invite } = digests[seat]!;
      return bot ? {} : open ? { invite } : { token };
    });
    const saved = await this.store.save({ record: { game, locks: { seats, watch }, receipts: {}, epoch }, cause });
    return saved ? viewOf(game, null, kind) : asSaved();
  }

  join({ access, token, name }: RequestOf<typeof gameCalls.join>): Promise<GameView> {
    return retryWhileStale(async () => {
      const open = await this.games.open(access);
      const { seats } = open.record.locks;
      const seat = seats.findIndex(({ invite }) => invite === access.digest);
      const lock = seats[seat];
      if (!lock) {
        const reason = open.seat === null ? 'watch-token' : 'seat-token';
        throw new Problem('wrong-token', 'That is not an invite to this game.', { reason });
      }
      if (lock.token === token) return viewOf(open.game, seat, open.referee.kind);
      const taken = unwrap(takeSeat(open.game, seat, name, open.referee));
      return (await this.relock(open, seat, { ...lock, token }, taken))
        ? viewOf(taken.game, seat, open.referee.kind)
        : 'stale';
    });
  }

  /** A new invite for a guest's seat. Once its player has moved, the seat is theirs for good. */
  invite({ access, seat, invite }: RequestOf<typeof gameCalls.invite>): Promise<GameView> {
    return retryWhileStale(async () => {
      const open = await this.games.openSeat(access);
      const { locks, receipts } = open.record;
      const lock = locks.seats[seat];
      if (locks.seats[open.seat]!.invite !== undefined)
        throw new Problem('not-a-player', 'Only a player who made the game can invite somebody.');
      if (lock?.invite === invite) return viewOf(open.game, open.seat, open.referee.kind);
      if (lock?.invite === undefined) throw new Problem('seat-taken', `Seat ${seat} is not one for a guest.`);
      if (open.game.seats[seat]!.resigned ?? Object.keys(receipts).some((receipt) => receipt.startsWith(`${seat}:`)))
        throw new Problem('seat-taken', 'The player in that seat has already played.');

      const reopened = unwrap(reopenSeat(open.game, seat, open.referee));
      const replaced = [...(lock.replaced ?? []), lock.invite].slice(-REPLACED_KEPT);
      const saved = await this.relock(open, seat, { invite, replaced }, reopened);
      return saved ? viewOf(reopened.game, open.seat, open.referee.kind) : 'stale';
    });
  }

  /** Lets the bearer of a seat token or an invite hand out a token that only watches. A spectator has one already. */
  watch({ access, watch }: RequestOf<typeof gameCalls.watch>): Promise<object> {
    return retryWhileStale(async () => {
      const open = await this.games.open(access);
      const { seats } = open.record.locks;
      const secret = open.seat === null ? 'invite' : 'token';
      const seat = seats.findIndex((lock) => lock[secret] === access.digest);
      const lock = seats[seat];
      if (!lock || lock.watchers?.[secret] === watch) return {};
      return (await this.relock(open, seat, { ...lock, watchers: { ...lock.watchers, [secret]: watch } }))
        ? {}
        : 'stale';
    });
  }

  /** The first seat to ask makes the rematch. It has the locks of the game before, so every token follows into it. */
  async rematch({ access, id }: RequestOf<typeof gameCalls.rematch>): Promise<GameView> {
    const next = await retryWhileStale(async () => {
      const { record, game: before, revision, seat, referee } = await this.games.openSeat(access);
      if (before.rematch !== null) return { id: before.rematch };

      const { transition, request } = unwrap(askRematch(before, seat, id, referee));
      await this.demandRoom();
      await this.books.pinAgain(id, before.books);
      const { game, cause, epoch } = await this.deal(before.kind, request);
      const locks = { ...record.locks, seats: inRematchOrder(record.locks.seats) };
      const saved = await this.store.save(
        { record: { ...record, game: transition.game }, cause: transition.cause, revision },
        { record: { game, locks, receipts: {}, epoch }, cause },
      );
      return saved ? { id } : 'stale';
    });
    return this.games.view({ ...access, ...next });
  }

  /** Saves one seat's new lock, with the game's next version if there is one. */
  private relock({ record, revision }: OpenGame, seat: number, lock: SeatLock, next?: Transition): Promise<boolean> {
    const locks = { ...record.locks, seats: record.locks.seats.with(seat, lock) };
    return this.store.save({
      record: { ...record, locks, game: next?.game ?? record.game },
      cause: next?.cause,
      revision,
    });
  }

  private async deal(name: GameKindName, request: GameRequest): Promise<Dealt> {
    const kind = this.kinds.get(name);
    const dealt = await createGame(request, await this.games.refereeOf(name, false));
    if (!dealt.ok) await this.books.release(request.id);
    const { game, cause } = unwrap(dealt);
    // Dealing may have had to read the books, so the clocks start only now.
    const { playTime: since, epoch } = await this.games.refereeOf(name, game.clocks !== undefined);
    return { game: { ...game, clocks: game.clocks && { ...game.clocks, since } }, cause, kind, epoch };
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
