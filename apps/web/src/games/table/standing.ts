import type { Place } from '../my-games/places';

type Summary = Place['game'];

/** A player's name, told from a namesake's, and set apart so that one written right to left does not reorder its neighbours. */
export function nameOf({ players }: Pick<Summary, 'players'>, seat: number): string {
  const name = players[seat]!.label ?? players[seat]!.name;
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Whether the game waits for a move from one of these seats. */
export function isTurnOf(game: Summary, seats: readonly number[]): boolean {
  return game.status === 'playing' && seats.includes(game.turn);
}

/** How a game stands, in a few words, for whoever holds these seats. "You" is used only where there is one. */
export function standingText(game: Summary, seats: readonly number[]): string {
  const isYou = (seat: number): boolean => seats.length === 1 && seats[0] === seat;
  if (game.status === 'waiting') return 'Waiting for players';
  if (game.status === 'playing') return isYou(game.turn) ? 'Your turn' : `${nameOf(game, game.turn)}’s turn`;
  if (game.winner !== null) return isYou(game.winner) ? 'You win!' : `${nameOf(game, game.winner)} wins`;
  const scores = game.players.map(({ score }) => score);
  const best = Math.max(...scores);
  return best !== 0 && scores.filter((score) => score === best).length > 1 ? 'A tie' : 'Game over';
}
