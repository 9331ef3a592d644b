import { type Cause, type Game, type Referee, type Snapshot, standingOf, type Transition } from './game';
import type { GameKind, Setting } from './game-kind';

/** When the seat on turn runs out of time, overtime included; nothing unless a clock is running. */
export function flagFallsAt(game: Game, kind: GameKind): number | undefined {
  const { clocks } = game;
  if (!clocks) return undefined;
  const { status, turn } = standingOf(game, kind);
  return status === 'playing'
    ? clocks.since + clocks.left[turn]! + kind.timing!.pace(game.options)!.overtime
    : undefined;
}

/** Each seat's milliseconds at a play time, or without one, as the game was saved. */
export function timeLeft(game: Game, kind: GameKind, playTime = -Infinity): number[] | undefined {
  const { clocks } = game;
  const flag = flagFallsAt(game, kind);
  if (!clocks || flag === undefined) return clocks && [...clocks.left];
  const { turn } = standingOf(game, kind);
  return clocks.left.with(turn, clocks.left[turn]! - Math.max(0, Math.min(playTime, flag) - clocks.since));
}

/** The clocks of a game that has just been dealt, if it has any. */
export function newClocks({ options, seats }: Setting<unknown>, { kind, playTime }: Referee): Game['clocks'] {
  const pace = kind.timing?.pace(options);
  return pace && { left: seats.map(() => pace.allowed), since: playTime };
}

/**
 * A game's next version. Whatever its cause, the seat on turn is charged for the time so far. A move that passes the
 * turn earns the increment, and the end of the game settles any overtime.
 */
export function advance(before: Game, changes: Partial<Snapshot>, cause: Cause, referee: Referee): Transition {
  const { kind, now, playTime } = referee;
  const game = { ...before, ...changes, version: before.version + 1, updatedAt: now };
  const left = timeLeft(before, kind, playTime);
  if (!left) return { game, cause };

  const { allowed, increment, perMove } = kind.timing!.pace(game.options)!;
  const [was, is] = [standingOf(before, kind), standingOf(game, kind)];
  if (cause.type === 'moved' && !is.over && is.turn !== was.turn) {
    left[was.turn] = perMove ? allowed : left[was.turn]! + increment;
  }
  const state = is.over && !was.over ? kind.timing!.settle(game.state, left) : game.state;
  return { game: { ...game, state, clocks: { left, since: playTime } }, cause };
}

/** The version in which the seat on turn has lost on time, if its flag has fallen. */
export function timeOut(game: Game, referee: Referee): Transition | undefined {
  const { kind, playTime } = referee;
  if (playTime < (flagFallsAt(game, kind) ?? Infinity)) return undefined;
  const seat = standingOf(game, kind).turn;
  const seats = game.seats.with(seat, { ...game.seats[seat]!, resigned: true });
  return advance(game, { seats, state: kind.timing!.flag(game.state, seat) }, { type: 'timed-out', seat }, referee);
}
