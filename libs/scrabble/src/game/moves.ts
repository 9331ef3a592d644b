import { ok, type Random, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Board, withoutTiles, withTiles } from '../board/board';
import type { WrittenPlay } from '../board/notation';
import { place, type Placement, type PlacementRefusal, withBookBonus } from '../board/placement';
import type { Rules } from '../rules';
import { writeTiles } from '../tiles/faces';
import { BLANK, typedTiles } from '../tiles/letters';
import { drawTiles, rackTilesFor, sortTiles, takeTiles } from '../tiles/rack';
import { endIfDue } from './ending';
import { challengeablePlay, type Game, nextTurn, record, seatThatWentOut } from './game';

/** What the seat on turn can do. */
export type Move =
  | (Readonly<{ type: 'play' }> & WrittenPlay)
  | Readonly<{ type: 'exchange'; tiles: string }>
  | Readonly<{ type: 'pass' }>
  | Readonly<{ type: 'challenge' }>;

export type MoveRefusal =
  | PlacementRefusal
  | Refusal<'game-over' | 'not-on-rack' | 'bag-too-small' | 'nothing-to-challenge' | 'challenge-or-pass'>;

const FAILED_CHALLENGE_POINTS = 5;

function notOnRack(missing: string): Result<never, MoveRefusal> {
  const names = [...new Set(missing)].map((tile) => (tile === BLANK ? 'a blank' : writeTiles(tile)));
  const advice = missing.includes(BLANK) ? ' Lower case in a word means a blank; write other tiles in upper case.' : '';
  return refuse('not-on-rack', `Your rack is short of ${names.join(', ')}.${advice}`);
}

/** Scores a play from a rack without making it. It needs no secret but that rack, so a browser can ask too. */
export function tryPlay(board: Board, rack: string, play: WrittenPlay, rules: Rules): Result<Placement, MoveRefusal> {
  const placement = place(board, play, rules);
  if (!placement.ok) return placement;
  const { missing } = takeTiles(rack, rackTilesFor(placement.value.tiles));
  return missing ? notOnRack(missing) : placement;
}

function endTurn(game: Game, score: number, undo: Game['undo'] = null): Game {
  return endIfDue({ ...game, turn: nextTurn(game), undo, scoreless: score > 0 ? 0 : game.scoreless + 1 });
}

/** Replaces tiles of the seat on turn with as many from the bag as it has. */
function refill(game: Game, spent: string, random: Random): Game {
  const { drawn, bag } = drawTiles(game.bag, spent.length, random);
  const rack = sortTiles(takeTiles(game.racks[game.turn]!, spent).left + drawn);
  return { ...game, bag, racks: game.racks.with(game.turn, rack) };
}

function play(game: Game, written: WrittenPlay, random: Random, isBooks: boolean): Result<Game, MoveRefusal> {
  const placement = tryPlay(game.board, game.racks[game.turn]!, written, game.rules);
  if (!placement.ok) return placement;
  const { score, ...placed } = isBooks ? withBookBonus(placement.value, game.rules) : placement.value;
  const scored = record(game, game.turn, { type: 'play', ...placed }, score);
  const played = refill({ ...scored, board: withTiles(game.board, placed.tiles) }, rackTilesFor(placed.tiles), random);
  const undo = game.rules.challenge === 'void' ? null : { bag: game.bag, scoreless: game.scoreless };
  return ok(endTurn(played, score, undo));
}

function exchange(game: Game, written: string, random: Random): Result<Game, MoveRefusal> {
  const tiles = sortTiles(typedTiles(written, game.rules.tiles));
  if (game.bag.length < game.rules.rackSize) {
    return refuse(
      'bag-too-small',
      `An exchange needs ${game.rules.rackSize} tiles in the bag, and it has ${game.bag.length}.`,
    );
  }
  if (!tiles) return refuse('no-tiles-played', 'Name at least one tile to exchange, or pass.');
  const { missing } = takeTiles(game.racks[game.turn]!, tiles);
  if (missing) return notOnRack(missing);
  // The old tiles go back after the draw, so that nobody draws what they have just thrown in.
  const drawn = refill(record(game, game.turn, { type: 'exchange', tiles }), tiles, random);
  return ok(endTurn({ ...drawn, bag: sortTiles(drawn.bag + tiles) }, 0));
}

/**
 * Makes a move for the seat on turn. It takes every word on trust: under `void` the caller checks the words of
 * `tryPlay` first, and `isBooks` says that a play's main word is in the first book. After a play that goes out, a pass accepts it and ends the game.
 */
export function makeMove(
  game: Game,
  move: Exclude<Move, { type: 'challenge' }>,
  random: Random,
  isBooks = false,
): Result<Game, MoveRefusal> {
  if (game.ending) return refuse('game-over', 'The game is over.');
  if (seatThatWentOut(game) !== undefined) {
    if (move.type === 'pass') return ok(endIfDue({ ...game, undo: null }));
    return refuse('challenge-or-pass', 'The last play went out. Challenge it, or pass to accept it and end the game.');
  }
  if (move.type === 'play') return play(game, move, random, isBooks);
  if (move.type === 'exchange') return exchange(game, move.tiles, random);
  return ok(endTurn(record(game, game.turn, { type: 'pass' }), 0));
}

/** Settles the challenge of the seat on turn to the last play. It is `upheld` if a word of that play is invalid. */
export function challenge(game: Game, upheld: boolean): Result<Game, MoveRefusal> {
  if (game.ending) return refuse('game-over', 'The game is over.');
  const [last, undo] = [challengeablePlay(game), game.undo];
  if (!last || !undo) {
    const why =
      game.rules.challenge === 'void'
        ? 'every word is checked as it is played'
        : 'only a play just made can be challenged, and only once';
    return refuse('nothing-to-challenge', `There is nothing to challenge: ${why}.`);
  }
  const challenged = record({ ...game, undo: null }, game.turn, { type: 'challenge', upheld });
  if (upheld) {
    const restored: Game = {
      ...challenged,
      board: withoutTiles(game.board, last.tiles),
      racks: game.racks.with(last.seat, last.rack),
      bag: undo.bag,
      scoreless: undo.scoreless + 1,
    };
    return ok(endIfDue(record(restored, last.seat, { type: 'withdrawal' }, 0 - last.score)));
  }
  if (game.rules.challenge === 'five-point') {
    return ok(endIfDue(record(challenged, last.seat, { type: 'challenge-bonus' }, FAILED_CHALLENGE_POINTS)));
  }
  return ok(game.rules.challenge === 'double' ? endTurn(challenged, 0) : endIfDue(challenged));
}
