import type { GameBase, LadderGame, LadderOptions } from '@wordmill/contracts';
import { nextSeat, type Setting, type Standing, type Viewer } from '../table/game-kind';

/** One player's own way up. */
export interface Climber {
  readonly status: 'climbing' | 'arrived' | 'gave-up';
  readonly path: readonly string[];
  readonly hints: number;
  /** The steps taken back. Release 1.0.0 did not count them. */
  readonly undos?: number;
  /** The hint taken at the present word; asking for it again is free. */
  readonly hint: string | null;
}

/** A game of Word Step. Several players race: each climbs a ladder of their own, a step a turn. */
export interface Ladder {
  readonly start: string;
  readonly target: string;
  readonly solution: readonly string[] | null;
  readonly climbers: readonly Climber[];
  readonly turn: number;
}

export type LadderView = Omit<LadderGame, keyof GameBase>;

const FULL_SCORE = 100;
const PENALTY = 10;

export const stepsOf = (path: readonly string[]): number => path.length - 1;
export const shortestOf = ({ solution }: Ladder): number | null => solution && stepsOf(solution);

/** Everybody at the foot of the ladder. The same word twice is a ladder of no steps, climbed already. */
export function newLadder(start: string, target: string, solution: readonly string[] | null, players: number): Ladder {
  const climber: Climber = { status: start === target ? 'arrived' : 'climbing', path: [start], hints: 0, hint: null };
  return { start, target, solution, climbers: new Array<Climber>(players).fill(climber), turn: 0 };
}

/** Changes one climber. The turn stays. */
export function withClimber(game: Ladder, seat: number, change: Partial<Climber>): Ladder {
  return { ...game, climbers: game.climbers.with(seat, { ...game.climbers[seat]!, ...change }) };
}

/** Hands the turn to the next player who is still climbing. */
export function passTurn(game: Ladder): Ladder {
  const { turn, climbers } = game;
  return { ...game, turn: nextSeat(turn, climbers.length, (seat) => climbers[seat]!.status === 'climbing') ?? turn };
}

/** A player who resigns gives up, arrived or not. A rival who is left alone has won, and need not climb on. */
export function resignLadder(game: Ladder, seat: number): Ladder {
  const left = withClimber(game, seat, { status: 'gave-up' });
  return game.turn === seat ? passTurn(left) : left;
}

/**
 * Whoever arrives scores 100, less 10 for each hint, each step more than the shortest and each undo that costs, and at least 1. When nobody
 * is climbing any more, the lowest count of steps and hints wins, so going first is no advantage.
 */
export function ladderStanding(game: Ladder, { seats, options }: Setting<LadderOptions>): Standing {
  const { climbers, turn } = game;
  const costs = climbers.map(({ status, path, hints, undos = 0 }) =>
    status === 'arrived'
      ? stepsOf(path) + hints + (options.undo === 'costs' ? undos : 0) - (shortestOf(game) ?? 0)
      : Infinity,
  );
  const scores = costs.map((cost) => (cost === Infinity ? 0 : Math.max(1, FULL_SCORE - PENALTY * cost)));
  const left = [...climbers.keys()].filter((seat) => !seats[seat]!.resigned);
  if (climbers.length > 1 && left.length === 1) return { over: true, turn, scores, winner: left[0]! };

  const over = climbers.every(({ status }) => status !== 'climbing');
  const best = [...costs.keys()].filter((seat) => costs[seat] !== Infinity && costs[seat] === Math.min(...costs));
  return { over, turn, scores, winner: over && best.length === 1 ? best[0]! : null };
}

/** Whether a viewer may see a seat's words. In a race they would be there to copy, so rivals wait for the end. */
export function seesWords(seat: number, viewer: Viewer, players: number, over: boolean): boolean {
  return over || players === 1 || viewer === seat;
}

/** A player sees their own ladder; a spectator that of the player whose turn it is. */
export function ladderView(game: Ladder, viewer: Viewer, setting: Setting<LadderOptions>): LadderView {
  const { options, seats } = setting;
  const { over } = ladderStanding(game, setting);
  const gone = seats.filter(({ resigned }) => resigned).length;
  const { start, target, climbers, solution } = game;
  const sees = (seat: number): boolean => seesWords(seat, viewer, climbers.length, over);
  const seat = viewer ?? game.turn;
  const shown = climbers[seat]!;
  const path = sees(seat) ? [...shown.path] : [start];
  const finished = over || (viewer !== null && shown.status !== 'climbing');
  return {
    options,
    costs: { hint: PENALTY, step: PENALTY, undo: options.undo === 'costs' ? PENALTY : 0 },
    ending: over ? (gone > 0 && seats.length - gone <= 1 ? 'resigned' : 'finished') : null,
    start,
    target,
    shortest: shortestOf(game),
    current: path.at(-1)!,
    steps: stepsOf(shown.path),
    path,
    hint: sees(seat) ? shown.hint : null,
    climbers: climbers.map((climber, each) => ({
      status: climber.status,
      steps: stepsOf(climber.path),
      hints: climber.hints,
      undos: climber.undos ?? 0,
      path: sees(each) ? [...climber.path] : null,
    })),
    solution: finished && solution ? [...solution] : null,
  };
}
