import { Inject, Injectable } from '@nestjs/common';
import { gameChanged, Problem } from '@wordmill/contracts';
import { type Cause, flagFallsAt, type Game, isBotsTurn, snapshotOf, standingOf } from '@wordmill/games';
import { ANY_REVISION, Bus, put, remove, Store, type Stored, type Write } from '@wordmill/platform';
import { GameKinds } from './game-kinds';
import {
  botTurns,
  entryId,
  type GameRecord,
  gameRecords,
  logEntries,
  type LogEntry,
  openGames,
  runningClocks,
} from './records';

/** A game's next version, to be saved only if the record still has `revision` (none for a new game). */
export interface Saving {
  readonly record: GameRecord;
  /** None for a change that no player sees, and that makes no new version. */
  readonly cause?: Cause;
  readonly revision?: string;
  readonly sent?: string;
}

/** Games and their logs in the store. */
@Injectable()
export class GameStore {
  private readonly listeners: ((game: Game) => void)[] = [];

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(GameKinds) private readonly kinds: GameKinds,
  ) {}

  /** Calls back with each game that this process saves. */
  onSaved(listener: (game: Game) => void): void {
    this.listeners.push(listener);
  }

  find(id: string): Promise<Stored<GameRecord> | undefined> {
    return this.store.get(gameRecords, id);
  }

  async load(id: string): Promise<Stored<GameRecord>> {
    const found = await this.find(id);
    if (!found) throw new Problem('unknown-game', 'There is no such game. It may have expired.');
    return found;
  }

  /** Each game's version; `null` for one that is gone. */
  async versions(ids: readonly string[]): Promise<(number | null)[]> {
    return (await this.store.getMany(gameRecords, ids)).map((found) => found?.value.game.version ?? null);
  }

  /** Up to `limit` entries of a game's log after a version, and none that is newer than `game`. */
  async log({ id, version }: Game, after: number, limit: number): Promise<LogEntry[]> {
    const length = Math.min(limit, version - after);
    if (length <= 0) return [];
    const found = await this.store.list(logEntries, { prefix: `${id}/`, after: entryId(id, after), limit: length });
    return found.map(({ value }) => ({ cause: value.happening, snapshot: value.position, sent: value.sent }));
  }

  /** The games after an id, in the order of ids. */
  all(after?: string): AsyncGenerator<Stored<GameRecord>> {
    return this.store.all(gameRecords, { after });
  }

  countOpen(): Promise<number> {
    return this.store.count(openGames);
  }

  /** Saves in one commit, or not at all (`false`) if a game has moved on meanwhile, and then tells the gateways. */
  async save(...savings: readonly Saving[]): Promise<boolean> {
    if (!(await this.store.commit(...savings.flatMap((saving) => this.writesOf(saving))))) return false;
    for (const { game } of savings.map(({ record }) => record)) {
      this.bus.broadcast(gameChanged, { id: game.id, version: game.version });
      for (const listener of this.listeners) listener(game);
    }
    return true;
  }

  /** Deletes a game with all that belongs to it; `false` if it has moved on meanwhile. */
  delete({ id, revision, value }: Stored<GameRecord>): Promise<boolean> {
    const entries = Array.from({ length: value.game.version }, (_, index) =>
      remove(logEntries, entryId(id, index + 1), ANY_REVISION),
    );
    return this.store.commit(
      remove(gameRecords, id, revision),
      remove(openGames, id, ANY_REVISION),
      remove(botTurns, id, ANY_REVISION),
      remove(runningClocks, id, ANY_REVISION),
      ...entries,
    );
  }

  private writesOf({ record, cause, revision, sent }: Saving): Write[] {
    const { game } = record;
    const { id } = game;
    const kind = this.kinds.get(game.kind);
    const writes = [put(gameRecords, id, record, revision)];
    const entry = cause && { happening: cause, position: snapshotOf(game, kind), sent };
    if (entry) writes.push(put(logEntries, entryId(id, game.version), entry, ANY_REVISION));
    if (standingOf(game, kind).over) writes.push(remove(openGames, id, ANY_REVISION));
    else if (revision === undefined) writes.push(put(openGames, id, {}, ANY_REVISION));
    if (isBotsTurn(game, kind)) writes.push(put(botTurns, id, { since: game.updatedAt }, ANY_REVISION));
    else if (game.seats.some(({ bot }) => bot)) writes.push(remove(botTurns, id, ANY_REVISION));
    const flagAt = flagFallsAt(game, kind);
    if (flagAt !== undefined) writes.push(put(runningClocks, id, { flagAt, epoch: record.epoch }, ANY_REVISION));
    else if (game.clocks) writes.push(remove(runningClocks, id, ANY_REVISION));
    return writes;
  }
}
