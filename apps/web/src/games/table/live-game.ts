import { type GameEvent, gameRoutes, type GameView, type Problem } from '@wordmill/contracts';
import { useCallback, useEffect, useState } from 'react';
import { api } from '../../api/client';
import { follow } from '../../api/follow';
import { bearerOf, followRematch, noteProgress, type Place, placeOf, seatInHand } from '../my-games/places';

export interface LiveGame {
  readonly game: GameView | undefined;
  /** Why the game may be out of date. */
  readonly trouble: Problem | undefined;
  readonly bearer: string | undefined;
  /** Takes a view that came some other way, such as in the answer to a move. */
  readonly accept: (game: GameView) => void;
}

/** Answers overtake each other. Of two views of one version, that of the seat in hand is kept. */
function later(held: GameView | undefined, arrived: GameView, source: 'event' | 'answer'): GameView {
  if (!held || arrived.version > held.version) return arrived;
  const wanted = seatInHand(placeOf(held.id), held.turn);
  if (arrived.version < held.version || arrived.seat !== wanted) return held;
  // Clocks run, and stand still while the server is down, with no new version.
  const setsClocks = source === 'answer' && 'clocks' in arrived && Boolean(arrived.clocks);
  return held.seat !== wanted || setsClocks ? arrived : held;
}

/** A game, kept up to date. Where several players share the browser, it is seen as whoever is on turn sees it. */
export function useLiveGame(id: string, place: Place | undefined): LiveGame {
  const [game, setGame] = useState<GameView>();
  const [trouble, setTrouble] = useState<Problem>();
  const bearer = bearerOf(place, (game ?? place?.game)?.turn);

  const accept = useCallback((arrived: GameView, source: 'event' | 'answer' = 'answer') => {
    setGame((held) => later(held, arrived, source));
    setTrouble(undefined);
    noteProgress(arrived);
    // If this fails, the next view of the game tries again.
    followRematch(arrived).catch(() => undefined);
  }, []);

  useEffect(() => {
    const request = { params: { id }, bearer };
    return follow({
      get: (signal) => api().call(gameRoutes.get, { ...request, signal }),
      events: (signal) => api().events(gameRoutes.events, { ...request, signal }),
      viewOf: (event) => (event as GameEvent).game,
      onView: accept,
      onTrouble: setTrouble,
    });
  }, [id, bearer, accept]);
  return { game, trouble, bearer, accept };
}
