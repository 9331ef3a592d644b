import { gameCollections } from '@wordmill/contracts';
import type { Cause, Game, Snapshot } from '@wordmill/games';
import { defineCollection } from '@wordmill/platform';

/** The digests of one seat's secrets. A bot has none. */
export interface SeatLock {
  readonly token?: string;
  /** A used invite stays, and lets its bearer watch. */
  readonly invite?: string;
  /** The spectators' tokens that the two above were exchanged for. */
  readonly watchers?: Readonly<Partial<Record<'token' | 'invite', string>>>;
  /** The last few invites that a newer one has replaced, so that their bearers can be told. */
  readonly replaced?: readonly string[];
}

/** The digests of the secrets that open a game. */
export interface Locks {
  readonly seats: readonly SeatLock[];
  readonly watch: string;
}

export interface GameRecord {
  readonly game: Game;
  readonly locks: Locks;
  /** The version that each idempotency key made, by seat and key. */
  readonly receipts: Readonly<Record<string, number>>;
  /** In a timed game: whose play time its clocks were set by. A restored game meets another. */
  readonly epoch?: number;
}

/** One version of a game. It never changes. */
export interface LogEntry {
  readonly cause: Cause;
  /** The game after it. */
  readonly snapshot: Snapshot;
  /** A player's move as it was sent, in JSON. */
  readonly sent?: string;
}

/** A log entry under the names that it is stored by. */
type StoredEntry = Readonly<{ happening: Cause; position: Snapshot; sent?: string }>;

export const gameRecords = defineCollection<GameRecord>(gameCollections.games);
export const logEntries = defineCollection<StoredEntry>(gameCollections.log);
/** An empty record for each game that is not over, to count them by. */
export const openGames = defineCollection<Readonly<Record<string, never>>>(gameCollections.open);
/** The games that wait for a bot. Written with the move before, so no turn is lost with a process. */
export const botTurns = defineCollection<Readonly<{ since: number }>>(gameCollections.botTurns);
/** The games whose clock is running, with the play time at which the flag falls. */
export const runningClocks = defineCollection<Readonly<{ flagAt: number; epoch?: number }>>(gameCollections.clocks);

export const entryId = (game: string, version: number): string => `${game}/${String(version).padStart(6, '0')}`;
