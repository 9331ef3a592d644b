import type { GameView, Problem } from '@wordmill/contracts';
import { useCallback, useEffect, useState } from 'react';
import { bearerOf, noteProgress, type Place, placeOf, seatInHand } from '../my-games/places';
import { followGame } from './follow-game';

export interface LiveGame {
  readonly game: GameView | undefined;
  /** Why the game may be out of date. */
  readonly trouble: Problem | undefined;
  readonly bearer: string | undefined;
  /** Takes a view that came some other way, such as in the answer to a move. */
  readonly accept: (game: GameView) => void;
}

/** Answers overtake each other. Of two views of one version, that of the seat in hand is kept. */
function later(held: GameView | undefined, arrived: GameView): GameView {
  if (!held || arrived.version > held.version) return arrived;
  const wanted = seatInHand(placeOf(held.id), held.turn);
  return arrived.version === held.version && held.seat !== wanted && arrived.seat === wanted ? arrived : held;
}

/** A game, kept up to date. Where several players share the browser, it is seen as whoever is on turn sees it. */
export function useLiveGame(id: string, place: Place | undefined): LiveGame {
  const [game, setGame] = useState<GameView>();
  const [trouble, setTrouble] = useState<Problem>();
  const bearer = bearerOf(place, (game ?? place?.game)?.turn);

  const accept = useCallback((arrived: GameView) => {
    setGame((held) => later(held, arrived));
    setTrouble(undefined);
    noteProgress(arrived);
  }, []);

  useEffect(() => followGame(id, bearer, { onGame: accept, onTrouble: setTrouble }), [id, bearer, accept]);
  return { game, trouble, bearer, accept };
}
