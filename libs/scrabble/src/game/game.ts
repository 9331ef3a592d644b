import { ok, type Random, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Board, emptyBoard } from '../board/board';
import type { Placement } from '../board/placement';
import type { Rules } from '../rules';
import { drawTiles, sortTiles } from '../tiles/rack';
import { allTiles } from '../tiles/tile-set';

/** What a line of the scoresheet says, beyond whose it is and its score. */
export type Happening =
  | (Readonly<{ type: 'play' }> & Omit<Placement, 'score'>)
  | Readonly<{ type: 'exchange'; tiles: string }>
  | Readonly<{ type: 'pass' }>
  /** The seat challenged the play before it. Under `double`, one that is not upheld is also the seat's turn. */
  | Readonly<{ type: 'challenge'; upheld: boolean }>
  | Readonly<{ type: 'withdrawal' }>
  | Readonly<{ type: 'challenge-bonus' }>
  /** The value of `tiles`: lost by the seat that is left with them, or gained by the seat that went out. */
  | Readonly<{ type: 'rack-penalty' | 'rack-bonus'; tiles: string }>
  | Readonly<{ type: 'resign' }>;

/** A line of the scoresheet. `rack` is what the seat held before it, and is as secret as exchanged tiles are. */
export type Entry = Happening & Readonly<{ seat: number; rack: string; score: number; total: number }>;

export type Ending = Readonly<{ reason: 'went-out' | 'scoreless' | 'resigned'; winner: number | null }>;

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
export function record(game: Game, seat: number, happening: Happening, score = 0): Game {
  const total = game.scores[seat]! + score;
  const entry: Entry = { ...happening, seat, rack: game.racks[seat]!, score, total };
  return { ...game, scores: game.scores.with(seat, total), history: [...game.history, entry] };
}

/** The tiles that a seat cannot see, sorted: the bag and the other racks. A spectator sees no rack. */
export function unseenTiles(game: Game, seat: number | null): string {
  return sortTiles(game.bag + game.racks.filter((_, other) => other !== seat).join(''));
}

/** The seat that has played its last tile, if any. Until the game is over, that play awaits a challenge or a pass. */
export function seatThatWentOut(game: Game): number | undefined {
  const seat = game.racks.indexOf('');
  return seat < 0 ? undefined : seat;
}

/** The play that the seat on turn may challenge, if there is one. */
export function challengeablePlay(game: Game): Extract<Entry, { type: 'play' }> | undefined {
  const last = game.history.at(-1);
  return game.undo && last?.type === 'play' ? last : undefined;
}
