import { Inject, Injectable } from '@nestjs/common';
import { gameChanged, Problem } from '@wordmill/contracts';
import { type Game, type Happening, isBotsTurn, positionOf, standingOf } from '@wordmill/games';
import { ANY_REVISION, Bus, type Change, put, remove, Store, type Stored } from '@wordmill/platform';
import { GameKinds } from './game-kinds';
import { botTurns, entryId, type GameRecord, gameRecords, type LogEntry, logEntries, openGames } from './records';

/** A game's next version, to be saved only if the record still has `revision` (none for a new game). */
export interface Saving {
  readonly record: GameRecord;
  readonly happening: Happening;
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
    return found.map(({ value }) => value);
  }

  countOpen(): Promise<number> {
    return this.store.count(openGames);
  }

  /** Saves in one commit, or not at all (`false`) if a game has moved on meanwhile, and then tells the gateways. */
  async save(...savings: readonly Saving[]): Promise<boolean> {
    if (!(await this.store.commit(...savings.flatMap((saving) => this.changesOf(saving))))) return false;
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

  private changesOf({ record, happening, revision, sent }: Saving): Change[] {
    const { game } = record;
    const { id } = game;
    const kind = this.kinds.get(game.kind);
    const changes = [
      put(gameRecords, id, record, revision),
      put(logEntries, entryId(id, game.version), { happening, position: positionOf(game, kind), sent }, ANY_REVISION),
    ];
    if (standingOf(game, kind).over) changes.push(remove(openGames, id, ANY_REVISION));
    else if (revision === undefined) changes.push(put(openGames, id, {}, ANY_REVISION));
    if (isBotsTurn(game, kind)) changes.push(put(botTurns, id, { since: game.updatedAt }, ANY_REVISION));
    else if (game.seats.some(({ bot }) => bot)) changes.push(remove(botTurns, id, ANY_REVISION));
    return changes;
  }
}
