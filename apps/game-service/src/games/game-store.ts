import { Inject, Injectable } from '@nestjs/common';
import { gameChanged, type GameKindName, Problem } from '@wordmill/contracts';
import { type Cause, type Game, type GameKind, isBotsTurn, snapshotOf, standingOf } from '@wordmill/games';
import { ANY_REVISION, Bus, put, remove, Store, type Stored, type Write } from '@wordmill/platform';
import { botTurns, entryId, type GameRecord, gameRecords, logEntries, type LogEntry, openGames } from './records';

/** The rules of every kind of game. Each kind's provider registers its own as the service starts. */
@Injectable()
export class GameKinds {
  private readonly kinds = new Map<GameKindName, GameKind>();

  register(kind: GameKind): void {
    if (this.kinds.has(kind.name)) throw new Error(`The game "${kind.name}" has two sets of rules.`);
    this.kinds.set(kind.name, kind);
  }

  get(name: GameKindName): GameKind {
    const kind = this.kinds.get(name);
    if (!kind) throw new Error(`The game "${name}" has no rules.`);
    return kind;
  }
}

/** A game's next version, to be saved only if the record still has `revision` (none for a new game). */
export interface Saving {
  readonly record: GameRecord;
  readonly cause: Cause;
  readonly revision?: string;
  readonly sent?: string;
}

/** Games and their logs in the store. */
@Injectable()
export class GameStore {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(GameKinds) private readonly kinds: GameKinds,
  ) {}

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

  countOpen(): Promise<number> {
    return this.store.count(openGames);
  }

  /** Saves in one commit, or not at all (`false`) if a game has moved on meanwhile, and then tells the gateways. */
  async save(...savings: readonly Saving[]): Promise<boolean> {
    if (!(await this.store.commit(...savings.flatMap((saving) => this.writesOf(saving))))) return false;
    for (const { record } of savings)
      this.bus.broadcast(gameChanged, { id: record.game.id, version: record.game.version });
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
      ...entries,
    );
  }

  private writesOf({ record, cause, revision, sent }: Saving): Write[] {
    const { game } = record;
    const { id } = game;
    const kind = this.kinds.get(game.kind);
    const writes = [
      put(gameRecords, id, record, revision),
      put(
        logEntries,
        entryId(id, game.version),
        { happening: cause, position: snapshotOf(game, kind), sent },
        ANY_REVISION,
      ),
    ];
    if (standingOf(game, kind).over) writes.push(remove(openGames, id, ANY_REVISION));
    else if (revision === undefined) writes.push(put(openGames, id, {}, ANY_REVISION));
    if (isBotsTurn(game, kind)) writes.push(put(botTurns, id, { since: game.updatedAt }, ANY_REVISION));
    else if (game.seats.some(({ bot }) => bot)) writes.push(remove(botTurns, id, ANY_REVISION));
    return writes;
  }
}
