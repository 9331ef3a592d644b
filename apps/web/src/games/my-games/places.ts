import { gameKindSchema, gameRoutes, type GameView } from '@wordmill/contracts';
import { z } from 'zod';
import { api } from '../../api/client';
import { remembered } from '../../browser/remembered';

/** Beyond this many games the finished ones are forgotten, oldest first. A seat in an open game never is. */
const KEPT = 200;

const bySeatSchema = z.array(z.string().nullable());

const summarySchema = z.object({
  id: z.string(),
  kind: gameKindSchema,
  status: z.enum(['waiting', 'playing', 'over']),
  version: z.int(),
  turn: z.int(),
  players: z.array(z.object({ name: z.string(), label: z.string().optional(), score: z.number() })),
  winner: z.int().nullable(),
  books: z.array(z.string()),
  daily: z.string().optional(),
  updatedAt: z.string(),
});

const placeSchema = z.object({
  tokens: bySeatSchema,
  invites: bySeatSchema,
  /** Opens the game as a spectator: its `watch` token, or an invite. Only the first may be passed on. */
  watch: z.string().optional(),
  /** Its rematch has been added once, and so stays forgotten if it is forgotten. */
  rematchKept: z.boolean().optional(),
  findingsRead: z.boolean().optional(),
  game: summarySchema,
});

/** What this browser holds of one game: its seats, the invites it gave out, and how the game last stood. */
export type Place = z.infer<typeof placeSchema>;

type Keys = Partial<Omit<Place, 'game'>>;

export const places = remembered<readonly Place[]>('games.1', z.array(placeSchema), []);

/** Joins that were sent and not yet answered. Sending one again, with its key, gives the same seat. */
export const joins = remembered(
  'joins.1',
  z.array(z.object({ invite: z.string(), name: z.string(), key: z.string() })),
  [],
);

/** The nickname last used here. */
export const nickname = remembered('nickname.1', z.string(), '');

export function placeOf(id: string): Place | undefined {
  return places.get().find(({ game }) => game.id === id);
}

/** The seats that are played from this browser. */
export function seatsOf(place: Place | undefined): number[] {
  return place?.tokens.flatMap((token, seat) => (token === null ? [] : [seat])) ?? [];
}

/** The seat that this browser acts for: the one on turn if it is here, or else its first. */
export function seatInHand(place: Place | undefined, turn: number | undefined): number | null {
  const seats = seatsOf(place);
  return seats.find((seat) => seat === turn) ?? seats[0] ?? null;
}

/** The token that shows the game as `seatInHand` sees it. Without one the API key is sent. */
export function bearerOf(place: Place | undefined, turn: number | undefined): string | undefined {
  const seat = seatInHand(place, turn);
  return seat === null ? place?.watch : place!.tokens[seat]!;
}

/** Keeps a game in "My games", with whatever keys to it were held before. */
export function keepPlace(game: GameView, keys: Keys = {}): void {
  const place = { tokens: [], invites: [], ...placeOf(game.id), ...keys, game: summarySchema.parse(game) };
  const all = [place, ...places.get().filter((other) => other.game.id !== game.id)];
  places.set(all.filter((other, index) => index < KEPT || other.game.status !== 'over'));
}

/** Changes what is held of a game, if it is kept. */
export function amendPlace(id: string, keys: Keys): void {
  places.set(places.get().map((place) => (place.game.id === id ? { ...place, ...keys } : place)));
}

/** Adds the seat whose view `game` is. */
export function keepSeat(game: GameView, token: string, keys: Keys = {}): void {
  const held = placeOf(game.id)?.tokens ?? [];
  const tokens = game.players.map((_, seat) => (seat === game.seat ? token : (held[seat] ?? null)));
  keepPlace(game, { ...keys, tokens });
}

/** Keeps whatever a token opens: a seat, or else the view of a spectator. */
export function keepToken(game: GameView, token: string): void {
  if (game.seat !== null) keepSeat(game, token);
  else if (!placeOf(game.id)) keepPlace(game, { watch: token });
}

/** Every token opens the rematch too, where whoever was second sits first. */
export function keepRematch(id: string, rematch: GameView): void {
  const before = placeOf(id);
  if (!before) return;
  const moved = (bySeat: Place['tokens']): Place['tokens'] =>
    rematch.players.map((_, seat, { length }) => bySeat[(seat + 1) % length] ?? null);
  const held = placeOf(rematch.id)?.tokens ?? [];
  const tokens = moved(before.tokens).map((token, seat) => token ?? held[seat] ?? null);
  amendPlace(id, { rematchKept: true });
  keepPlace(rematch, {
    tokens,
    invites: moved(before.invites),
    watch: before.watch,
    findingsRead: before.findingsRead,
  });
}

/** Adds the rematch of a kept game, whoever asked for it. */
export async function followRematch({ id, rematch }: Pick<GameView, 'id' | 'rematch'>): Promise<void> {
  const place = placeOf(id);
  if (rematch === null || !place || place.rematchKept) return;
  keepRematch(id, await api().call(gameRoutes.get, { params: { id: rematch }, bearer: bearerOf(place, undefined) }));
}

/** Notes how a kept game stands now. */
export function noteProgress(game: GameView): void {
  if (game.version > (placeOf(game.id)?.game.version ?? Infinity)) keepPlace(game);
}

export function forgetPlace(id: string): void {
  places.set(places.get().filter(({ game }) => game.id !== id));
}
