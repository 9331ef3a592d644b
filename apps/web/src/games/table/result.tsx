import { dailyResult, gameRoutes, type GameView, type LadderGame, type ShuffleGame } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useSharing } from '../../api/use-sharing';
import { hrefOf } from '../../browser/address';
import { navigate } from '../../browser/router';
import { Button, CopyButton, ErrorNotice } from '../../ui';
import { kindOf } from '../kinds';
import { bearerOf, keepRematch, type Place, seatsOf } from '../my-games/places';
import { nameOf, standingText } from './standing';

function endingText(game: GameView): string {
  if (game.calledOff) return 'The game was called off before it began.';
  if (game.ending !== 'resigned') return kindOf(game).endingOf(game);
  const resigned = game.players.flatMap((player, seat) => (player.resigned ? [nameOf(game, seat)] : []));
  return `${new Intl.ListFormat('en-GB').format(resigned)} resigned.`;
}

/** How the day's puzzle went, with none of its words, and the way to the same puzzle. */
function DailyShare({ game }: { readonly game: ShuffleGame | LadderGame }): ReactNode {
  const { urlOf, local } = useSharing();
  const result = dailyResult(game);
  const link = urlOf(hrefOf(['play', 'daily'], { books: game.books, day: game.daily }));
  return (
    <>
      <CopyButton text={local ? result : `${result}\n${link}`}>Copy the result</CopyButton>
      <output className="daily-result" aria-label="Result to share">
        {result}
      </output>
    </>
  );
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
    keepRematch(game.id, next);
    navigate(hrefOf(['games', next.id]));
  });
  const again = game.players.length > 1 ? 'Rematch' : 'Play again';

  return (
    <section className="result" aria-label="Result">
      <div role="status">
        <h2>{standingText(game, seats)}</h2>
        <p className="hint">{endingText(game)}</p>
      </div>
      {game.daily && game.kind !== 'scrabble' && <DailyShare game={game} />}
      {!game.daily && (seats.length > 0 || game.rematch !== null) && (
        <Button look="primary" busy={rematch.busy} onClick={() => rematch.run()}>
          {game.rematch === null ? again : 'Go to the rematch'}
        </Button>
      )}
      <ErrorNotice error={rematch.error} />
    </section>
  );
}
