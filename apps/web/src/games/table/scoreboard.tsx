import type { GameView } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { nameOf, standingText } from './standing';

interface Props {
  readonly game: GameView;
  readonly seats: readonly number[];
  /** The figure beside a name, if it is not the score. */
  readonly figureOf?: (seat: number) => ReactNode;
  /** What else a seat's line should say. */
  readonly noteOf?: (seat: number) => string | undefined;
  readonly clockOf?: (seat: number) => ReactNode;
}

/** The players and their scores, with a mark at whoever is on turn. */
export function Scoreboard({ game, seats, figureOf, noteOf, clockOf }: Props): ReactNode {
  const marked = game.status === 'over' ? game.winner : game.status === 'playing' ? game.turn : null;

  function note(seat: number): string | undefined {
    const { open, resigned, bot } = game.players[seat]!;
    if (open) return 'Invited';
    if (resigned) return 'Resigned';
    if (seat !== marked) return noteOf?.(seat);
    if (game.status === 'over') return 'Winner';
    if (bot) return 'Thinking…';
    return seats.length === 1 && seats[0] === seat ? standingText(game, seats) : 'To play';
  }

  return (
    <ol className="scoreboard bare" aria-label="Scores" data-seats={game.players.length}>
      {game.players.map(({ score }, seat) => (
        <li key={seat} aria-current={seat === marked}>
          <bdi className="scoreboard-name">{nameOf(game, seat)}</bdi>
          <span className="scoreboard-score">{figureOf?.(seat) ?? score}</span>
          <span className="scoreboard-note">{note(seat) ?? (seats.length === 1 && seats[0] === seat && 'You')}</span>
          {clockOf?.(seat)}
        </li>
      ))}
    </ol>
  );
}
