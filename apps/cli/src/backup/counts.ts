import type { Holding } from './holding';

/** How many holdings of each kind. */
export type Counts = Record<Holding['kind'], number>;

/** Such as "2 books and 1 game". */
export function inWords({ book, game }: Counts): string {
  return `${book} ${book === 1 ? 'book' : 'books'} and ${game} ${game === 1 ? 'game' : 'games'}`;
}
