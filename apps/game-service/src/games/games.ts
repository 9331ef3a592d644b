import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import {
  type GameAccess,
  type gameCalls,
  type GameKindName,
  type GameSummary,
  type GameView,
  Problem,
  type ReplyOf,
  type RequestOf,
  type scrabbleCalls,
  unwrap,
} from '@wordmill/contracts';
import {
  eventOf,
  explainWord,
  type Game,
  gameAt,
  type Referee,
  type Snapshot,
  standingOf,
  summaryOf,
  timeOut,
  type Viewer,
  viewOf,
} from '@wordmill/games';
import { Clock } from '@wordmill/kernel';
import { retryWhileStale, StalledWork } from '@wordmill/platform';
import { GameKinds } from './game-kinds';
import { GameStore } from './game-store';
import { GameWords } from './game-words';
import { PlayTime } from './play-time';
import { type GameRecord, type Locks, runningClocks } from './records';

/** A page of the list of games may be short, once so many have been looked at for it. */
const LOOKED_AT_A_PAGE = 5000;

/** A game as it stands now, secrets and all: only a view of it may be sent back. */
export interface LoadedGame {
  readonly record: GameRecord;
  readonly game: Game;
  readonly revision: string;
  readonly referee: Referee;
}

/** The same, for a caller who may see it. */
export type OpenGame = LoadedGame & Readonly<{ seat: Viewer }>;

// Digests are compared, not secrets, so the time this takes gives nothing away.
function viewerOf({ seats, watch }: Locks, digest: string | null): Viewer {
  if (digest === null) return null;
  const seat = seats.findIndex(({ token }) => token === digest);
  if (seat >= 0) return seat;
  const spectators = [watch, ...seats.flatMap(({ invite, watchers }) => [invite, watchers?.token, watchers?.invite])];
  if (spectators.includes(digest)) return null;
  throw seats.some(({ replaced }) => replaced?.includes(digest))
    ? new Problem('wrong-token', 'That invite has been replaced by a newer one.', { reason: 'replaced' })
    : new Problem('wrong-token', 'That token or invite does not belong to this game.', { reason: 'unknown' });
}

/** Who may see a game, and what they see of it. */
@Injectable()
export class Games implements OnModuleInit {
  constructor(
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(GameKinds) private readonly kinds: GameKinds,
    @Inject(GameWords) private readonly words: GameWords,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(PlayTime) private readonly time: PlayTime,
    @Inject(StalledWork) private readonly stalled: StalledWork,
  ) {}

  /** A flag falls whether or not anybody is looking. */
  onModuleInit(): void {
    this.stalled.watch({
      name: "games' clocks",
      records: runningClocks,
      isStalled: async ({ value }) => {
        const { playTime, epoch } = await this.time.now();
        return value.flagAt <= playTime || value.epoch !== epoch;
      },
      resume: async ({ id }) => {
        await this.load(id);
      },
    });
  }

  /** What the rules of a game need. Only a timed one needs the play time, and gets the `epoch` of that. */
  async refereeOf(name: GameKindName, isTimed: boolean): Promise<Referee & { epoch?: number }> {
    const time = isTimed ? await this.time.now() : { playTime: 0 };
    return { kind: this.kinds.get(name), words: this.words, now: this.clock.now(), ...time };
  }

  /** Loads a game. If a flag has fallen in it, that is saved first, so that nobody sees it otherwise. */
  load(id: string): Promise<LoadedGame> {
    return retryWhileStale(async () => {
      const { value: record, revision } = await this.store.load(id);
      const { game } = record;
      const isRunning = game.clocks !== undefined && !standingOf(game, this.kinds.get(game.kind)).over;
      const { epoch, ...referee } = await this.refereeOf(game.kind, isRunning);
      if (isRunning && epoch !== record.epoch) {
        const clocks = { ...game.clocks, since: referee.playTime };
        await this.store.save({ record: { ...record, epoch, game: { ...game, clocks } }, revision });
        return 'stale';
      }
      const late = timeOut(game, referee);
      if (!late) return { record, game, revision, referee };
      await this.store.save({ record: { ...record, game: late.game }, cause: late.cause, revision });
      return 'stale';
    });
  }

  /** Loads a game for a player or a spectator. */
  async open({ id, digest }: GameAccess): Promise<OpenGame> {
    const loaded = await this.load(id);
    return { ...loaded, seat: viewerOf(loaded.record.locks, digest) };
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

  async view(access: GameAccess): Promise<GameView> {
    const { record, game, seat, referee } = await this.open(access);
    const view = viewOf(game, seat, referee.kind, referee.playTime);
    const invited = record.locks.seats.findIndex(({ invite }) => invite === access.digest);
    return invited < 0 ? view : { ...view, invite: { seat: invited, used: !game.seats[invited]!.open } };
  }

  async events({
    access,
    after,
    limit,
    withGames,
  }: RequestOf<typeof gameCalls.events>): Promise<ReplyOf<typeof gameCalls.events>> {
    const { game, seat, referee } = await this.open(access);
    const { kind, playTime } = referee;
    const from = after === undefined || after > game.version ? game.version - 1 : after;
    // The latest event shows the clocks as they are now, since a page counts on from there.
    const viewAt = (snapshot: Snapshot): GameView =>
      snapshot.version === game.version
        ? viewOf(game, seat, kind, playTime)
        : viewOf(gameAt(snapshot, game, kind), seat, kind);
    const events = (await this.store.log(game, from, limit)).map(({ cause, snapshot }) => ({
      ...eventOf(cause, snapshot, game, seat, kind),
      ...(withGames && { game: viewAt(snapshot) }),
    }));
    return { events, version: game.version };
  }

  async explain(access: GameAccess, word: string): Promise<ReplyOf<typeof scrabbleCalls.quotation>> {
    const { game, seat, referee } = await this.open(access);
    return unwrap(await explainWord(game, seat, word, referee));
  }

  async list({
    status,
    kind,
    limit,
    cursor,
  }: RequestOf<typeof gameCalls.list>): Promise<ReplyOf<typeof gameCalls.list>> {
    const games: GameSummary[] = [];
    let [lookedAt, last] = [0, ''];
    for await (const { id, value } of this.store.all(cursor)) {
      const game = summaryOf(value.game, this.kinds.get(value.game.kind));
      const fits = (status ?? game.status) === game.status && (kind ?? game.kind) === game.kind;
      if ((fits && games.length === limit) || ++lookedAt > LOOKED_AT_A_PAGE) return { games, next: last };
      if (fits) games.push(game);
      last = id;
      await yieldToRequests();
    }
    return { games, next: null };
  }
}
