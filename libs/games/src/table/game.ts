import type { GameFinding, GameKindName } from '@wordmill/contracts';
import { secureRandom, seededRandom } from '@wordmill/kernel';
import type { AnyMove, Context, GameKind, Made, Seat, Standing } from './game-kind';
import { type GameBook, sourceOf, typedWord, type Words } from './words';

/** What changes in the course of a game. The log keeps one of these for every version. */
export interface Snapshot<State = unknown> {
  readonly version: number;
  readonly moves: number;
  readonly seats: readonly Seat[];
  readonly state: State;
  /** Somebody left while seats were still open, so the game ended before it began. */
  readonly calledOff: boolean;
  readonly rematch: string | null;
  readonly updatedAt: number;
  /** In a timed game: the milliseconds that each seat had left at the play time `since`. */
  readonly clocks?: Readonly<{ left: readonly number[]; since: number }> | undefined;
}

/** A whole game, secrets included. Only `viewOf` may turn it into something for a player. */
export interface Game<Options = unknown, State = unknown> extends Snapshot<State> {
  readonly id: string;
  readonly kind: GameKindName;
  readonly books: readonly GameBook[];
  readonly options: Options;
  readonly seed: string | null;
  readonly notices: readonly string[];
  /** Absent from the games of release 1.0.0. */
  readonly findings?: readonly GameFinding[];
  /** The day whose puzzle it is. */
  readonly daily?: string | undefined;
  readonly createdAt: number;
}

/** What made a new version of a game. */
export type Cause<Move = AnyMove, Outcome = object> =
  | Readonly<{ type: 'created' }>
  | (Readonly<{ type: 'moved' }> & Made<Move, Outcome>)
  | Readonly<{ type: 'joined' | 'invited' | 'resigned' | 'timed-out' | 'rematch'; seat: number }>;

/** A game's next version, and why. */
export type Transition = Readonly<{ game: Game; cause: Cause }>;

/** What it takes to rule on a game: its rules, its books' words and the time. */
export type Referee = Readonly<{
  kind: GameKind;
  words: Words;
  now: number;
  /** What clocks run by: time that stands still while no move can be made. */
  playTime: number;
}>;

/** The part of a game that changes, as the log keeps it. */
export function snapshotOf(game: Game, { log }: GameKind): Snapshot {
  const { version, moves, seats, state, calledOff, rematch, updatedAt, clocks } = game;
  return { version, moves, seats, state: log ? log.abridge(state) : state, calledOff, rematch, updatedAt, clocks };
}

/** A game as it was at a snapshot of its log. */
export function gameAt(snapshot: Snapshot, now: Game, { log }: GameKind): Game {
  return { ...now, ...snapshot, state: log ? log.restore(snapshot.state, now.state) : snapshot.state };
}

/** Where a game stands, and whether it has begun. */
export function standingOf(game: Game, kind: GameKind): Standing & { status: 'waiting' | 'playing' | 'over' } {
  const standing = kind.standing(game.state, game);
  if (game.calledOff) return { ...standing, over: true, winner: null, status: 'over' };
  if (game.seats.some((seat) => seat.open)) return { ...standing, over: false, winner: null, status: 'waiting' };
  return { ...standing, status: standing.over ? 'over' : 'playing' };
}

/** What the rules of a game may use. */
export function contextOf<Options>(
  { options, seats, books, moves, seed }: Pick<Game<Options>, 'options' | 'seats' | 'books' | 'moves' | 'seed'>,
  words: Words,
): Context<Options> {
  const random: Context<Options>['random'] = (...name) =>
    seed === null ? secureRandom() : seededRandom(seed, ...name);
  return { ...sourceOf({ books, options }), options, seats, moves, words, random };
}

/** What to call each seat. Players who share a name are told apart by their place at the table. */
export function labelsOf(seats: readonly Seat[]): string[] {
  const names = seats.map(({ name }) => typedWord(name));
  const isShared = (seat: number): boolean => names.some((name, other) => other !== seat && name === names[seat]);
  return seats.map(({ name }, seat) => (isShared(seat) ? `${name} (${seat + 1})` : name));
}
