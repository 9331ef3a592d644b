import { Inject, Injectable } from '@nestjs/common';
import {
  type GameAccess,
  type gameCalls,
  type GameView,
  Problem,
  type ReplyOf,
  type RequestOf,
} from '@wordmill/contracts';
import {
  type Context,
  contextOf,
  eventOf,
  type Game,
  gameAt,
  type GameKind,
  type Referee,
  type Viewer,
  viewOf,
} from '@wordmill/games';
import { Clock } from '@wordmill/kernel';
import { GameBooks } from './game-books';
import { GameKinds, GameStore } from './game-store';
import type { GameRecord, Locks } from './records';

/** A game that a caller may see, secrets and all: only a view of it may be sent back. */
export interface OpenGame extends GameRecord {
  readonly revision: string;
  readonly seat: Viewer;
  readonly kind: GameKind;
  readonly context: Context<unknown>;
}

// Digests are compared, not secrets, so the time this takes gives nothing away.
function viewerOf({ seats, watch }: Locks, digest: string | null): Viewer {
  if (digest === null) return null;
  const seat = seats.findIndex(({ token }) => token === digest);
  if (seat >= 0) return seat;
  if (digest === watch || seats.some(({ invite }) => invite === digest)) return null;
  throw new Problem('wrong-token', 'That token or invite does not belong to this game.');
}

/** Who may see a game, and what they see of it. */
@Injectable()
export class Games {
  constructor(
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(GameKinds) private readonly kinds: GameKinds,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  /** Loads a game for a player or a spectator. */
  async open({ id, digest }: GameAccess): Promise<OpenGame> {
    const { value: record, revision } = await this.store.load(id);
    const { kind, words } = this.refereeOf(record.game);
    return { ...record, revision, seat: viewerOf(record.locks, digest), kind, context: contextOf(record.game, words) };
  }

  /** Loads a game for one of its players. */
  async openSeat(access: GameAccess): Promise<OpenGame & { seat: number }> {
    const open = await this.open(access);
    if (open.seat !== null) return { ...open, seat: open.seat };
    if (access.isKey)
      throw new Problem('not-a-player', 'The API key watches a game and makes no move: send a seat token.');
    if (access.digest !== null) throw new Problem('not-a-player', 'That token only lets you watch: send a seat token.');
    throw new Problem('unauthorized', 'Send your seat token as "Authorization: Bearer <token>".');
  }

  /** What the rules of a game need. */
  refereeOf({ kind, books }: Pick<Game, 'kind' | 'books'>): Referee {
    return { kind: this.kinds.get(kind), words: this.books.wordsOf(books), now: this.clock.now() };
  }

  async view(access: GameAccess): Promise<GameView> {
    const { game, seat, kind } = await this.open(access);
    return viewOf(game, seat, kind);
  }

  async events({
    access,
    after,
    limit,
    withGames,
  }: RequestOf<typeof gameCalls.events>): Promise<ReplyOf<typeof gameCalls.events>> {
    const { game, seat, kind } = await this.open(access);
    const entries = await this.store.log(
      game,
      after === undefined || after > game.version ? game.version - 1 : after,
      limit,
    );
    const events = entries.map(({ cause, snapshot }) => ({
      ...eventOf(cause, snapshot, game, seat, kind),
      ...(withGames && { game: viewOf(gameAt(snapshot, game, kind), seat, kind) }),
    }));
    return { events, version: game.version };
  }
}
