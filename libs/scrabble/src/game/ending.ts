import { sortTiles } from '../tiles/rack';
import { valueOf } from '../tiles/tile-set';
import {
  challengeablePlay,
  type Departure,
  type Ending,
  type Game,
  nextTurn,
  record,
  seatsIn,
  seatThatWentOut,
} from './game';

/** This many turns in a row without a score end the game. */
export const SCORELESS_LIMIT = 6;

const OVERTIME = { points: 10, perMs: 60_000 } as const;

function end(game: Game, reason: Ending['reason']): Game {
  const standing = seatsIn(game).map((seat) => [seat, game.scores[seat]!] as const);
  const best = Math.max(...standing.map(([, score]) => score));
  const leaders = standing.filter(([, score]) => score === best);
  return { ...game, undo: null, ending: { reason, winner: leaders.length === 1 ? leaders[0]![0] : null } };
}

function deductRacks(game: Game): Game {
  // `0 -` keeps a rack of blanks from scoring negative zero.
  const deduct = (sheet: Game, tiles: string, seat: number): Game =>
    tiles ? record(sheet, seat, { type: 'rack-penalty', tiles }, 0 - valueOf(tiles, game.rules.tiles)) : sheet;
  return game.racks.reduce(deduct, game);
}

/** Ends the game if a player is out and can no longer be challenged, or after six scoreless turns. */
export function endIfDue(game: Game): Game {
  const out = seatThatWentOut(game);
  if (out === undefined) return game.scoreless >= SCORELESS_LIMIT ? end(deductRacks(game), 'scoreless') : game;
  if (game.undo) return game;
  const tiles = sortTiles(game.racks.join(''));
  const credited = record(game, out, { type: 'rack-bonus', tiles }, valueOf(tiles, game.rules.tiles));
  return end(deductRacks(credited), 'went-out');
}

/**
 * Ends the game with the scores as they stand: the best of the other seats wins, however far behind. With `playOn`,
 * while two players are left, the seat's tiles go back into the bag and the game goes on.
 */
export function resign(game: Game, seat: number, how: Departure = 'resign'): Game {
  const left = record(game, seat, { type: how });
  if (!game.rules.playOn || seatsIn(left).length < 2) return end(left, how === 'resign' ? 'resigned' : 'time');
  const refilled = (bag: string): string => sortTiles(bag + game.racks[seat]!);
  const turn = game.turn === seat ? nextTurn(left) : game.turn;
  const open = challengeablePlay(game)?.seat === seat ? null : game.undo;
  const undo = open && { ...open, bag: refilled(open.bag) };
  return endIfDue({ ...left, turn, undo, bag: refilled(game.bag), racks: game.racks.with(seat, '') });
}

/** Charges a finished game's players for their overtime, which may change the winner. `clocks` is the time left, in ms. */
export function chargeOvertime(game: Game, clocks: readonly number[]): Game {
  const charge = (sheet: Game, left: number, seat: number): Game =>
    left < 0
      ? record(sheet, seat, { type: 'time-penalty' }, OVERTIME.points * Math.floor(left / OVERTIME.perMs))
      : sheet;
  return game.ending ? end(clocks.reduce(charge, game), game.ending.reason) : game;
}
