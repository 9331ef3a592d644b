import { gameRoutes, type GameView } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { hrefOf } from '../../browser/address';
import { navigate } from '../../browser/router';
import { Button, ErrorNotice } from '../../ui';
import { kindOf } from '../kinds';
import { bearerOf, keepRematch, type Place, seatsOf } from '../my-games/places';
import { nameOf, standingText } from './standing';

function endingText(game: GameView): string {
  const resigned = game.players.findIndex((player) => player.resigned);
  if (game.players.some(({ open }) => open)) return 'The game was called off before it began.';
  if (resigned >= 0) return `${nameOf(game, resigned)} resigned.`;
  return kindOf(game).endingOf(game);
}

/** Who won and why, and the way to the next game. */
export function Result({ game, place }: Readonly<{ game: GameView; place: Place | undefined }>): ReactNode {
  const seats = seatsOf(place);
  const rematch = useAction(async () => {
    const bearer = bearerOf(place, game.turn);
    const next =
      game.rematch === null
        ? (await api().call(gameRoutes.rematch, { params: { id: game.id }, bearer })).game
        : await api().call(gameRoutes.get, { params: { id: game.rematch }, bearer });
    if (place) keepRematch(place, next);
    navigate(hrefOf(['games', next.id]));
  });
  const again = game.players.length > 1 ? 'Rematch' : 'Play again';

  return (
    <section className="result" aria-label="Result">
      <div role="status">
        <h2>{standingText(game, seats)}</h2>
        <p className="hint">{endingText(game)}</p>
      </div>
      {(seats.length > 0 || game.rematch !== null) && (
        <Button look="primary" busy={rematch.busy} onClick={() => rematch.run()}>
          {game.rematch === null ? again : 'Go to the rematch'}
        </Button>
      )}
      <ErrorNotice error={rematch.error} />
    </section>
  );
}
