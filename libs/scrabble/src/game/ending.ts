import { sortTiles } from '../tiles/rack';
import { valueOf } from '../tiles/tile-set';
import { type Ending, type Game, record, seatThatWentOut } from './game';

/** This many turns in a row without a score end the game. */
export const SCORELESS_LIMIT = 6;

function end(game: Game, reason: Ending['reason'], resigned?: number): Game {
  const standing = [...game.scores.entries()].filter(([seat]) => seat !== resigned);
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

/** Ends the game with the scores as they stand. The best of the other seats wins, however far behind. */
export function resign(game: Game, seat: number): Game {
  return end(record(game, seat, { type: 'resign' }), 'resigned', seat);
}
