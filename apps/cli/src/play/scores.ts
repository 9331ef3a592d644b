import type { GameView } from '@wordmill/contracts';

/** Everybody's score on one line. The colon keeps "Player 1" apart from its points. */
export function scoresOf({ players }: Pick<GameView, 'players'>): string {
  return players.map(({ name, score }) => `${name}: ${score}`).join(', ');
}
