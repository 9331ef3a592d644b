import type { GameView } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import type { Mover } from './use-mover';

/** What each kind of game is given to draw its table. */
export interface TableProps<Game extends GameView> {
  readonly game: Game;
  /** The seats played from this browser. */
  readonly seats: readonly number[];
  readonly bearer: string | undefined;
  readonly mover: Mover;
  /** Whether whoever is looking may move now. */
  readonly myTurn: boolean;
  /** While a shared device changes hands: what stands in place of everything that only one player may see. */
  readonly curtain: ReactNode;
  /** Once the game is over: who won, and the rematch. */
  readonly result: ReactNode;
}
