import { daySchema, GAME_LIMITS, type GameFinding, type Player } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { advance, newClocks } from './clocks';
import { contextOf, type Game, type Referee, standingOf, type Transition } from './game';
import { type GameKind, parse, type Ruling, type Seat } from './game-kind';
import { TOO_MANY_MOVES } from './moves';
import { type GameBook, type Judging, kindsOf } from './words';

/** What it takes to make a game. */
export interface GameRequest {
  readonly id: string;
  readonly books: readonly GameBook[];
  readonly players?: readonly Player[] | undefined;
  readonly options?: unknown;
  readonly seed?: string | number | undefined;
  /** A day, whose puzzle this is to be. */
  readonly daily?: string | undefined;
}

const BOT_NAMES = { easy: 'Easy bot', medium: 'Medium bot', hard: 'Hard bot' } as const;

function seatOf({ name, bot, open }: Player, index: number): Seat {
  if (bot) return { name: name ?? BOT_NAMES[bot], bot };
  return { name: name ?? `Player ${index + 1}`, ...(open && { open }) };
}

/** The daily puzzle is one game for everybody, so nothing but its books and its player can be chosen. */
function asDaily(request: GameRequest, day: string, { daily }: GameKind): Ruling<GameRequest> {
  const { options = {}, seed, players = [{}] } = request;
  const isPlain = Object.keys(options as object).length === 0 && seed === undefined;
  if (!daySchema.safeParse(day).success) return refuse('bad-options', `"${day}" is not a day such as 2026-01-05.`);
  if (daily && isPlain && players.length === 1)
    return ok({ ...request, players, options: daily, seed: `daily ${day}` });
  return refuse(
    'bad-options',
    'The daily puzzle is the same for everyone: it takes one player, and no options or seed.',
  );
}

/** Where case tells little, a fair game cannot promise to know every name. */
async function doubtsOfFairness(context: Judging): Promise<GameFinding[]> {
  const notices = context.fair ? (await kindsOf(context)).flatMap((kinds) => kinds?.notice ?? []) : [];
  return [...new Set(notices)].map((detail) => ({ code: 'names-untold', detail }));
}

/** Lays the table and deals. */
export async function createGame(wish: GameRequest, referee: Referee): Promise<Ruling<Transition>> {
  const { kind, words, now } = referee;
  const settled = wish.daily === undefined ? ok(wish) : asDaily(wish, wish.daily, kind);
  if (!settled.ok) return settled;
  const request = settled.value;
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
  const context = contextOf(table, words);
  const start = await kind.start(context);
  if (!start.ok) return start;
  const findings = [...(start.value.findings ?? []), ...(await doubtsOfFairness(context))];
  const game = {
    ...table,
    state: start.value.state,
    notices: findings.map(({ detail }) => detail),
    findings,
    daily: request.daily,
    clocks: newClocks(table, referee),
    version: 1,
    calledOff: false,
    rematch: null,
    createdAt: now,
    updatedAt: now,
  };
  return ok({ game, cause: { type: 'created' } });
}

/** Gives an open seat to a player. The game begins when the last one is taken. */
export function takeSeat(game: Game, seat: number, name: string | undefined, referee: Referee): Ruling<Transition> {
  const place = game.seats[seat];
  if (!place?.open) return refuse('seat-taken', 'Somebody has already taken the seat of this invite.');
  if (game.calledOff) return refuse('game-over', 'The game was called off before it began.');
  const seats = game.seats.with(seat, { name: name ?? place.name });
  return ok(advance(game, { seats }, { type: 'joined', seat }, referee));
}

/** Opens a seat again, for a new invite. The game waits, and its clocks stand, until the seat is taken. */
export function reopenSeat(game: Game, seat: number, referee: Referee): Ruling<Transition> {
  if (standingOf(game, referee.kind).over) return refuse('game-over', 'The game is over.');
  if (game.moves >= GAME_LIMITS.moves) return TOO_MANY_MOVES;
  const seats = game.seats.with(seat, { ...game.seats[seat]!, open: true });
  return ok(advance(game, { seats, moves: game.moves + 1 }, { type: 'invited', seat }, referee));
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
  referee: Referee,
): Ruling<{ transition: Transition; request: GameRequest }> {
  if (standingOf(game, referee.kind).status !== 'over')
    return refuse('game-not-over', 'A rematch follows a finished game.');
  const players = inRematchOrder(game.seats).map(({ name, bot, open }) => ({ name, bot, open }));
  // The same seed would deal the same game again.
  const seed = game.seed === null ? undefined : `${game.seed}+`;
  return ok({
    transition: advance(game, { rematch: id }, { type: 'rematch', seat }, referee),
    request: { id, books: game.books, players, options: game.options, seed },
  });
}
