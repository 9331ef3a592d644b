import type { Random } from '@wordmill/kernel';
import type { Caller } from './caller';

/** What a run saw, by label. Two runs of the same work must see the same. */
export type Transcript = Map<string, unknown>;

/** One run of some work against one Wordmill. */
export interface Run {
  /** Seeds the work, and begins the name of each of its books. */
  readonly name: string;
  readonly caller: Caller;
  readonly transcript: Transcript;
  /** The id of each game made, by label. */
  readonly games: Map<string, string>;
  /** How long each move took to be acknowledged. */
  readonly moveMs: number[];
  /** A user's pause between two actions. */
  pause(): Promise<void>;
  /** Awaited by each game once its streams are open, before its first move. */
  seated(): Promise<void>;
}

/** One round of one user. What it does follows from the run's name, the user and the round, and never from timing. */
export interface Round {
  readonly label: string;
  readonly random: Random;
}

export type User = (run: Run, round: Round) => Promise<void>;

/** The book that a run's games are played with. */
export const tableBook = ({ name }: Pick<Run, 'name'>): string => `${name} table`;
