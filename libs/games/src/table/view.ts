import type { GameEvent, GameSummary, GameView } from '@wordmill/contracts';
import { timeLeft } from './clocks';
import { type Cause, type Game, labelsOf, standingOf } from './game';
import type { GameKind, Viewer } from './game-kind';

const timeOf = (milliseconds: number): string => new Date(milliseconds).toISOString();

/** What every game has, whoever asks. */
export function summaryOf(game: Game, kind: GameKind): GameSummary {
  const { status, turn, scores, winner } = standingOf(game, kind);
  const labels = labelsOf(game.seats);
  return {
    id: game.id,
    kind: game.kind,
    status,
    version: game.version,
    turn,
    players: game.seats.map(({ name, bot, open, resigned }, seat) => ({
      name,
      ...(labels[seat] !== name && { label: labels[seat] }),
      score: scores[seat] ?? 0,
      ...(bot && { bot }),
      ...(open && { open }),
      ...(resigned && { resigned }),
    })),
    winner,
    books: game.books.map((book) => book.name),
    seeded: game.seed !== null,
    notices: [...game.notices],
    findings: [...(game.findings ?? [])],
    ...(game.calledOff && { calledOff: true }),
    ...(game.daily !== undefined && { daily: game.daily }),
    rematch: game.rematch,
    createdAt: timeOf(game.createdAt),
    updatedAt: timeOf(game.updatedAt),
  };
}

/**
 * The game as a seat or a spectator sees it. Whatever is not listed here or by the kind's `view` stays secret. Its
 * clocks are those at `playTime`, or else as it was saved.
 */
export function viewOf(game: Game, viewer: Viewer, kind: GameKind, playTime?: number): GameView {
  const clocks = kind.timing && { clocks: timeLeft(game, kind, playTime) ?? null };
  return { ...summaryOf(game, kind), seat: viewer, ...kind.view(game.state, viewer, game), ...clocks } as GameView;
}

/** What a viewer is told of the cause that led to `then`, given that the game has since become `now`. */
export function eventOf(
  cause: Cause,
  then: Pick<Game, 'version' | 'updatedAt'>,
  now: Game,
  viewer: Viewer,
  kind: GameKind,
): GameEvent {
  const event = { version: then.version, at: timeOf(then.updatedAt), type: cause.type };
  if (cause.type === 'created') return event;
  if (cause.type !== 'moved') return { ...event, seat: cause.seat };
  const { move, outcome } = kind.tell(cause, viewer, standingOf(now, kind).over, now);
  return { ...event, seat: cause.seat, move: { ...move }, outcome: outcome as GameEvent['outcome'] };
}
