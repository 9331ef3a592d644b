import type { GameEvent, GameMove, GameView, Player, ReplyOf, scrabbleCalls } from '@wordmill/contracts';
import { type GameKind, LocalGame, type Shelf } from '@wordmill/games';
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
  /** The sentence that holds a word played in a game of Book Scrabble. */
  quote(word: string): Promise<Result<Quotation>>;
  /** How a player who leaves before the end gets back. */
  readonly wayBack?: string;
}

/** What the flags ask of a new game. */
export interface TableRequest {
  readonly players: Player[] | undefined;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string | undefined;
}

/** Starts a game in this process. */
export async function localTable(kind: GameKind, shelf: Shelf, request: TableRequest): Promise<Table> {
  if (request.players?.some((player) => player.open)) throw new CommandError('An open seat needs --server.');
  const game = orFail(await LocalGame.start(kind, shelf, request));
  return {
    seats: game.game.seats.flatMap(({ bot }, seat) => (bot ? [] : seat)),
    view: (seat) => Promise.resolve(game.view(seat)),
    move: (seat, move) => game.move(seat, move),
    quote: (word) => game.explain(null, word),
    async eventsAfter(version, seat) {
      if (game.game.version === version) await game.moveBot();
      return game.events(version, seat);
    },
  };
}
