import { localAdviser } from '@wordmill/scrabble-bots';
import type { Shelf } from '../local/shelf';
import { scrabbleKind, type ScrabbleKind } from './scrabble-kind';

/** Book Scrabble over books held in memory, with bots that think in the caller's thread. */
export function localScrabbleKind(shelf: Shelf): ScrabbleKind {
  const adviser = localAdviser(() => shelf.books);
  return scrabbleKind({
    adviser: () => adviser,
    sampleWords({ version }, limit) {
      const { words } = shelf.books[shelf.gameBooks.findIndex((book) => book.version === version)]!;
      const stride = Math.ceil(words.length / limit);
      return Promise.resolve(words.filter((_, index) => index % stride === 0));
    },
  });
}
