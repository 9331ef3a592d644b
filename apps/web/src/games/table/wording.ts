import { ENGLISH, type GameFinding, Problem } from '@wordmill/contracts';
import { BOARD_SIDE, type Fault, TILE_LIMITS } from '@wordmill/scrabble';
import { plural } from '../../ui/numbers';

/** The books of a game, as a player would name them: "emma.txt and the dictionary". */
export function booksText(books: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  const names = books.map((book) => (book === ENGLISH ? 'the dictionary' : book));
  return new Intl.ListFormat('en-GB', { type }).format(names);
}

/** Where the server's sentence names options of the API, this names the controls that set them. */
export function findingText({ code, detail, words = 0, share, tiles }: GameFinding): string {
  if (code === 'few-words') {
    return `With ${plural(words, 'playable word')}, many racks will have no play. More books make an easier game.`;
  }
  if (code !== 'tiles-mismatch') return detail;
  const advice = tiles
    ? 'In a new game, choose only the book’s words and “Automatic” tiles.'
    : 'No tiles suit its script.';
  return `These tiles cannot spell ${share}% of the book’s words. ${advice}`;
}

function faultText(fault: Fault): string | undefined {
  switch (fault.reason) {
    case 'layout-size':
      return `The board has ${plural(fault.rows, 'row')} of ${plural(fault.width, 'square')}; each side must be ${BOARD_SIDE.min} to ${BOARD_SIDE.max}.`;
    case 'unknown-square':
      return `Row ${fault.row} of the board has “${fault.square}”; a square is one of . d t q D T Q *`;
    case 'uneven-row':
      return `Row ${fault.row} of the board has ${plural(fault.squares, 'square')}, but row 1 has ${fault.width}.`;
    case 'star-count':
      return `The board needs exactly one star (*), and has ${fault.stars}.`;
    case 'unknown-tile':
      return `The set of tiles has “${fault.tile}”; a tile is one upper-case letter, or ? for the blank.`;
    case 'letter-count':
      return `The set of tiles has ${fault.letters} letters; it may have 1 to ${TILE_LIMITS.letters}.`;
    case 'bag-size':
      return `The set of tiles makes a bag of ${fault.tiles}; a bag holds ${TILE_LIMITS.tiles} at most.`;
    case 'allowed-and-banned':
      return `“${fault.word}” is both allowed and banned.`;
    case 'no-words':
      return 'The books have no word of two letters or more to make tiles from. Let any word count.';
    case 'not-in-books':
      return `${fault.words.join(', ')} ${fault.words.length > 1 ? 'are' : 'is'} not in ${booksText(fault.books, 'disjunction')}.`;
    default:
      return undefined;
  }
}

/** A refusal of a game or of a move, in a player's words. One with no fault that is known here keeps its sentence. */
export function inPlayersWords<P extends Problem | undefined>(problem: P): P | Problem {
  const text = problem && faultText(problem.extra as Fault);
  return problem && text ? new Problem(problem.code, text, problem.extra) : problem;
}
