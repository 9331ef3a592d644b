import type {
  GameEvent,
  GameMove,
  GameView,
  Player,
  ReplyOf,
  scrabbleCalls,
  ScrabbleReview,
} from '@wordmill/contracts';
import {
  type FinishedGame,
  type GameKind,
  LocalGame,
  localAdviserOf,
  recordOf,
  reviewOf,
  type Shelf,
  sourceOf,
} from '@wordmill/games';
import type { Result } from '@wordmill/kernel';
import { CommandError, orFail } from '../terminal/exit';

/** A word, and the sentence of the books that holds it. */
export type Quotation = ReplyOf<typeof scrabbleCalls.quotation>;

/** A game as the terminal plays it, in this process or on a server. */
export interface Table {
  /** The seats that are played at this keyboard. */
  readonly seats: readonly number[];
  view(seat: number | null): Promise<GameView>;
  move(seat: number, move: GameMove): Promise<Result<unknown>>;
  /** The events after a version, each with its game. If there is none yet, it waits for one. */
  eventsAfter(version: number, seat: number | null, signal?: AbortSignal): Promise<GameEvent[]>;
  /** The meaning of a word that has come up in the game, and the sentence that holds it. */
  quote(word: string, seat: number | null): Promise<Result<Quotation>>;
  /** Of a finished game of Book Scrabble: its review by equity, and its GCG. */
  review(): Promise<ScrabbleReview>;
  record(): Promise<string>;
  /** How a player who leaves before the end gets back. */
  readonly wayBack?: string;
}

/** What the flags ask of a new game. */
export interface TableRequest {
  readonly players: Player[] | undefined;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string | undefined;
  readonly daily?: string | undefined;
}

/** Starts a game in this process. */
export async function localTable(kind: GameKind, shelf: Shelf, request: TableRequest): Promise<Table> {
  if (request.players?.some((player) => player.open)) throw new CommandError('An open seat needs --server.');
  const game = orFail(await LocalGame.start(kind, shelf, request));
  return {
    seats: game.game.seats.flatMap(({ bot }, seat) => (bot ? [] : seat)),
    view: (seat) => Promise.resolve(game.view(seat)),
    move: (seat, move) => game.move(seat, move),
    quote: (word, seat) => game.explain(seat, word),
    review: () => reviewOf(game.game as FinishedGame, localAdviserOf(shelf, sourceOf(game.game)), 'equity'),
    record: () => Promise.resolve(recordOf(game.game as FinishedGame)),
    async eventsAfter(version, seat) {
      if (game.game.version === version) await game.moveBot();
      return game.events(version, seat);
    },
  };
}
