import {
  type BotLevel,
  describeIssues,
  type ErrorCode,
  type GameFinding,
  type GameKindName,
} from '@wordmill/contracts';
import { ok, type Random, type Refusal, refuse, type Result } from '@wordmill/kernel';
import type { ZodType } from 'zod';
import { type Judging, typedWord } from './words';

/** The answer of a game's rule: a value, or a refusal with one of the API's codes. */
export type Ruling<T> = Result<T, Refusal<ErrorCode>>;

/** Reads outside input by a schema. A refusal names the fields that do not fit. */
export function parse<T>(schema: ZodType<T>, input: unknown, whole: string): Ruling<T> {
  const parsed = schema.safeParse(input);
  return parsed.success ? ok(parsed.data) : refuse('malformed-request', describeIssues(parsed.error, whole));
}

/** What every move has. */
export interface AnyMove {
  readonly type: string;
}

/** Whose eyes: a seat's number, or `null` for a spectator. */
export type Viewer = number | null;

/** A place at the table. */
export type Seat = Readonly<{ name: string; bot?: BotLevel; open?: true; resigned?: true }>;

/** What is settled when a game is made, and who sits at it now. */
export interface Setting<Options> {
  readonly options: Options;
  readonly seats: readonly Seat[];
}

/** Everything a rule may use beside the state. */
export interface Context<Options> extends Setting<Options>, Judging {
  /** How many moves have been made; a handy name for a stream of chance. */
  readonly moves: number;
  /**
   * A stream of chance. In a seeded game the same name always gives the same stream, so name each draw, as in
   * `random('bag', moves)`. In any other game it is cryptographic.
   */
  random(...name: readonly (string | number)[]): Random;
}

/** Where a game stands. */
export type Standing = Readonly<{ over: boolean; turn: number; scores: readonly number[]; winner: number | null }>;

/** A move that was made, as the log keeps it. */
export type Made<Move, Outcome> = Readonly<{ seat: number; move: Move; outcome: Outcome }>;

/** What somebody is told of a move. */
export type Told = Readonly<{ move: AnyMove; outcome: object }>;

/** The time that each seat has, in milliseconds: for the whole game, or afresh for each move. */
export type Pace = Readonly<{ allowed: number; increment: number; overtime: number; perMove: boolean }>;

/** What a kind that can be played against the clock adds to its rules. */
export interface Timing<Options, State> {
  pace(options: Options): Pace | undefined;
  /** The seat on turn has run out of time. */
  flag(state: State, seat: number): State;
  /** The game has just ended, with so much time left for each seat. */
  settle(state: State, left: readonly number[]): State;
}

/** A word that has come up in a game: as the game shows it, and as books may spell it. */
export type ShownWord = Readonly<{ word: string; spellings: readonly string[]; house?: true }>;

/**
 * The rules of one game. Seats, turn order checks, tokens, the log and bots' scheduling are the table's business.
 *
 * `Options`, `State`, `Move` and `Outcome` are stored as JSON, the state once for every move, so what never changes
 * belongs in the options. A rule may be run twice for one move and must have no effects.
 */
export interface GameKind<
  Options = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
  View extends object = object,
  Outcome extends object = object,
> {
  readonly name: GameKindName;
  /** `usual` seats are laid when the request names no players. */
  readonly seats: Readonly<{ min: number; max: number; usual: number }>;
  /** Fills in defaults. It must accept `{}`, and its own output. */
  readonly optionsSchema: ZodType<Options>;
  /** Every move but `resign`. */
  readonly moveSchema: ZodType<Move>;
  /** The types of move that need not wait for the player's turn. */
  readonly outOfTurn?: readonly string[];
  /** A move that is always legal on one's turn. A bot makes it if its own choice is refused. */
  readonly lastResort: Move;
  /** For a state that grows: what the log needs of it, and the way back from that given any later state. */
  readonly log?: { abridge(state: State): unknown; restore(abridged: unknown, later: State): State };
  readonly timing?: Timing<Options, State>;
  /** The options of the daily puzzle, if the kind has one. */
  readonly daily?: Partial<Options>;

  start(context: Context<Options>): Promise<Ruling<{ state: State; findings?: readonly GameFinding[] }>>;
  /** The game is being played, the seat has not resigned, and it may move now. The mover gets `outcome` whole. */
  move(
    state: State,
    seat: number,
    move: Move,
    context: Context<Options>,
  ): Promise<Ruling<{ state: State; outcome: Outcome }>>;
  /** At any time of a game being played. `setting.seats` already marks the seat as resigned. */
  resign(state: State, seat: number, setting: Setting<Options>): State;
  /** What a move would bring, in turn or not, giving nothing secret away. Without it the kind has no dry runs. */
  dryRun?(state: State, seat: number, move: Move, context: Context<Options>): Promise<Ruling<Outcome>>;

  standing(state: State, setting: Setting<Options>): Standing;
  /** The kind's own fields of the game, listed one by one. */
  view(state: State, viewer: Viewer, setting: Setting<Options>): View;
  /** A word that the viewer has seen in this game, and may so have explained. Any other is refused. */
  shownWord(state: State, viewer: Viewer, typed: string, context: Context<Options>): Promise<Ruling<ShownWord>>;
  /** What the history and the event stream show of a move. `over` says whether the game has ended by now. */
  tell(made: Made<Move, Outcome>, viewer: Viewer, over: boolean, setting: Setting<Options>): Told;

  /** Asked whenever the turn is a bot's, again and again while it stays so. It uses only what that seat sees. */
  botMove(state: State, bot: Readonly<{ seat: number; level: BotLevel }>, context: Context<Options>): Promise<Move>;
}

/** The first seat after `seat`, going round the table and ending with `seat` itself, that passes a test. */
export function nextSeat(seat: number, seats: number, canPlay: (seat: number) => boolean): number | undefined {
  for (let step = 1; step <= seats; step++) {
    if (canPlay((seat + step) % seats)) return (seat + step) % seats;
  }
  return undefined;
}

/** A word of Word Shuffle or Word Step, if it is among those that have been shown. */
export function shownAmong(shown: readonly string[], typed: string): Promise<Ruling<ShownWord>> {
  const word = typedWord(typed);
  const refusal = refuse('word-not-played', `"${word}" has not come up in this game.`);
  return Promise.resolve(shown.includes(word) ? ok({ word, spellings: [word] }) : refusal);
}
