import type { Player } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { contextOf, type Game, type Referee, standingOf, type Transition } from './game';
import { type GameKind, parse, type Ruling, type Seat } from './game-kind';
import type { GameBook } from './words';

/** What it takes to make a game. */
export interface GameRequest {
  readonly id: string;
  readonly books: readonly GameBook[];
  readonly players?: readonly Player[] | undefined;
  readonly options?: unknown;
  readonly seed?: string | number | undefined;
}

const BOT_NAMES = { easy: 'Easy bot', medium: 'Medium bot', hard: 'Hard bot' } as const;

function seatOf({ name, bot, open }: Player, index: number): Seat {
  if (bot) return { name: name ?? BOT_NAMES[bot], bot };
  return { name: name ?? `Player ${index + 1}`, ...(open && { open }) };
}

/** Lays the table and deals. */
export async function createGame(request: GameRequest, { kind, words, now }: Referee): Promise<Ruling<Transition>> {
  const { min, max, usual } = kind.seats;
  const seats = (request.players ?? Array.from({ length: usual }, () => ({}))).map(seatOf);
  if (seats.length < min || seats.length > max) {
    return refuse('wrong-player-count', `A ${kind.name} game takes ${min} to ${max} players, not ${seats.length}.`);
  }
  const options = parse(kind.optionsSchema, request.options ?? {}, 'options');
  if (!options.ok) return options;

  const seed = request.seed === undefined ? null : String(request.seed);
  const table = {
    id: request.id,
    kind: kind.name,
    books: request.books,
    options: options.value,
    seed,
    seats,
    moves: 0,
  };
  const start = await kind.start(contextOf(table, words));
  if (!start.ok) return start;
  const { state, notices = [] } = start.value;
  const game = {
    ...table,
    state,
    notices,
    version: 1,
    calledOff: false,
    rematch: null,
    createdAt: now,
    updatedAt: now,
  };
  return ok({ game, cause: { type: 'created' } });
}

/** Gives an open seat to a player. The game begins when the last one is taken. */
export function takeSeat(game: Game, seat: number, name: string | undefined, now: number): Ruling<Transition> {
  const place = game.seats[seat];
  if (!place?.open) return refuse('seat-taken', 'Somebody has already taken the seat of this invite.');
  if (game.calledOff) return refuse('game-over', 'The game was called off before it began.');
  const seats = game.seats.with(seat, { name: name ?? place.name });
  return ok({
    game: { ...game, seats, version: game.version + 1, updatedAt: now },
    cause: { type: 'joined', seat },
  });
}

/** A list by seat, in the order of a rematch: whoever was second begins. */
export function inRematchOrder<T>(bySeat: readonly T[]): T[] {
  return [...bySeat.slice(1), ...bySeat.slice(0, 1)];
}

/** Ends a finished game's log with a pointer to its rematch, and says what that game is to be. */
export function askRematch(
  game: Game,
  seat: number,
  id: string,
  { kind, now }: Readonly<{ kind: GameKind; now: number }>,
): Ruling<{ transition: Transition; request: GameRequest }> {
  if (standingOf(game, kind).status !== 'over') return refuse('game-not-over', 'A rematch follows a finished game.');
  const players = inRematchOrder(game.seats).map(({ name, bot, open }) => ({ name, bot, open }));
  // The same seed would deal the same game again.
  const seed = game.seed === null ? undefined : `${game.seed}+`;
  return ok({
    transition: {
      game: { ...game, rematch: id, version: game.version + 1, updatedAt: now },
      cause: { type: 'rematch', seat },
    },
    request: { id, books: game.books, players, options: game.options, seed },
  });
}
