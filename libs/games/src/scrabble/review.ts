import type { ScrabbleOptions, ScrabbleReview } from '@wordmill/contracts';
import { exportGcg, withWrittenTiles } from '@wordmill/scrabble';
import { type Adviser, type Rank, tenths } from '@wordmill/scrabble-bots';
import type { Game } from '../table/game';
import { houseListsOf, type ScrabbleState } from './state';

/** A game of Book Scrabble that is over, so that its racks are no secret. */
export type FinishedGame = Game<ScrabbleOptions, ScrabbleState>;

/** Each turn beside the best that its rack could have done, and what each player missed in all. */
export async function reviewOf(
  { options, state, seats }: FinishedGame,
  adviser: Adviser,
  rank: Rank | undefined,
): Promise<ScrabbleReview> {
  const turns = await adviser({ topic: 'review', scoresheet: state.game, rank, house: houseListsOf(options) });
  const missedBy = (seat: number): number =>
    tenths(turns.reduce((sum, turn) => sum + (turn.seat === seat ? turn.missed : 0), 0));
  return {
    players: seats.map(({ name }, seat) => ({ name, missed: missedBy(seat) })),
    turns: withWrittenTiles(turns),
  };
}

/** The game as GCG. */
export function recordOf({ books, state, seats }: FinishedGame): string {
  return exportGcg(state.game, { names: seats.map(({ name }) => name), books: books.map(({ name }) => name) });
}
