import { ENGLISH, type GameFinding, Problem } from '@wordmill/contracts';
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

/** What the API's refusals call things, and what the pages call them. */
const TERMS: readonly (readonly [api: RegExp, page: string])[] = [
  [/^layout\b/, 'The board'],
  [/(?<=^Row \d+ of )layout/, 'the board'],
  [/^tiles\b/, 'The set of tiles'],
  [/is in both allow and ban\.$/, 'is both allowed and banned.'],
  [/Add "english"\.$/, 'Let any word count.'],
  [/(?<= not in (.+ or )?)english\.$/, 'the dictionary.'],
];

/** A refusal of a game or of a move, in a player's words. */
export function inPlayersWords<P extends Problem | undefined>(problem: P): P | Problem {
  if (!problem) return problem;
  return new Problem(
    problem.code,
    TERMS.reduce((detail, [api, page]) => detail.replace(api, page), problem.detail),
  );
}
