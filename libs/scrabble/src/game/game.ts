import { ok, type Random, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Board, emptyBoard } from '../board/board';
import type { Placement } from '../board/placement';
import type { Rules } from '../rules';
import { drawTiles, sortTiles } from '../tiles/rack';
import { allTiles } from '../tiles/tile-set';

/** What a line of the scoresheet says, beyond whose it is and its score. */
export type Action =
  | (Readonly<{ type: 'play' }> & Omit<Placement, 'score'>)
  | Readonly<{ type: 'exchange'; tiles: string }>
  | Readonly<{ type: 'pass' }>
  /** The seat challenged the play before it. Under `double`, one that is not upheld is also the seat's turn. */
  | Readonly<{ type: 'challenge'; upheld: boolean }>
  | Readonly<{ type: 'withdrawal' }>
  | Readonly<{ type: 'challenge-bonus' }>
  /** The value of `tiles`: lost by the seat that is left with them, or gained by the seat that went out. */
  | Readonly<{ type: 'rack-penalty' | 'rack-bonus'; tiles: string }>
  /** Ten points for each minute begun of the seat's overtime. */
  | Readonly<{ type: 'time-penalty' }>
  | Readonly<{ type: Departure }>;

/** How a player leaves before the end. */
export type Departure = 'resign' | 'timed-out';

/** A line of the scoresheet. `rack` is what the seat held before it, and is as secret as exchanged tiles are. */
export type Entry = Action & Readonly<{ seat: number; rack: string; score: number; total: number }>;

export type Ending = Readonly<{ reason: 'went-out' | 'scoreless' | 'resigned' | 'time'; winner: number | null }>;

/** A whole game as plain JSON, secrets included. */
export type Game = Readonly<{
  rules: Rules;
  board: Board;
  /** Sorted: chance enters only as a tile is drawn. */
  bag: string;
  racks: readonly string[];
  scores: readonly number[];
  turn: number;
  /** How many turns in a row have scored nothing. */
  scoreless: number;
  history: readonly Entry[];
  /** While the last play can be challenged: what withdrawing it would put back. */
  undo: Readonly<{ bag: string; scoreless: number }> | null;
  ending: Ending | null;
}>;

export const PLAYERS = { min: 2, max: 4 } as const;

/** Deals the racks. Seat 0 begins. */
export function newGame(rules: Rules, players: number, random: Random): Result<Game, Refusal<'bad-options'>> {
  if (players < PLAYERS.min || players > PLAYERS.max) {
    return refuse('bad-options', `Book Scrabble takes ${PLAYERS.min} to ${PLAYERS.max} players, not ${players}.`);
  }
  let bag = allTiles(rules.tiles);
  if (bag.length < players * rules.rackSize) {
    return refuse('bad-options', `${bag.length} tiles cannot fill ${players} racks of ${rules.rackSize}.`);
  }
  const racks = Array.from({ length: players }, () => {
    const draw = drawTiles(bag, rules.rackSize, random);
    bag = draw.bag;
    return sortTiles(draw.drawn);
  });
  const [board, scores] = [emptyBoard(rules.layout), racks.map(() => 0)];
  return ok({ rules, board, bag, racks, scores, turn: 0, scoreless: 0, history: [], undo: null, ending: null });
}

/** Writes a line on the scoresheet and adds its score to the seat's. */
export function record(game: Game, seat: number, action: Action, score = 0): Game {
  const total = game.scores[seat]! + score;
  const entry: Entry = { ...action, seat, rack: game.racks[seat]!, score, total };
  return { ...game, scores: game.scores.with(seat, total), history: [...game.history, entry] };
}

/** The tiles that a seat cannot see, sorted: the bag and the other racks. A spectator sees no rack. */
export function unseenTiles(game: Game, seat: number | null): string {
  return sortTiles(game.bag + game.racks.filter((_, other) => other !== seat).join(''));
}

const isDeparture = ({ type }: Entry): boolean => type === 'resign' || type === 'timed-out';

/** The seats whose players have neither resigned nor run out of time. */
export function seatsIn({ scores, history }: Pick<Game, 'scores' | 'history'>): number[] {
  const gone = history.filter(isDeparture).map(({ seat }) => seat);
  return [...scores.keys()].filter((seat) => !gone.includes(seat));
}

/** Whose turn follows that of the seat on turn. */
export function nextTurn(game: Game): number {
  const seats = seatsIn(game);
  return seats.find((seat) => seat > game.turn) ?? seats[0]!;
}

/** Whether the play on a line of the scoresheet was challenged off the board. */
export function wasWithdrawn(history: readonly Entry[], line: number): boolean {
  const next = history.find((entry, index) => index > line && !isDeparture(entry));
  return next?.type === 'challenge' && next.upheld;
}

/** The seat that has played its last tile, if any. Until the game is over, that play awaits a challenge or a pass. */
export function seatThatWentOut(game: Game): number | undefined {
  return seatsIn(game).find((seat) => game.racks[seat] === '');
}

/** The play that the seat on turn may challenge, if there is one. */
export function challengeablePlay(game: Game): Extract<Entry, { type: 'play' }> | undefined {
  const last = game.history.findLast((entry) => !isDeparture(entry));
  return game.undo && last?.type === 'play' ? last : undefined;
}
