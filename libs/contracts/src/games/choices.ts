import { ENGLISH } from '../core/fields';
import type { LadderGame } from './ladder';
import type { ShuffleGame } from './shuffle';

/** The book's bonus in the web app and at the terminal. `npm run bench -- scrabble-books` tunes it. */
export const BOOK_BONUS = 20;

/** The three plain answers to "Which words count?". The first suits an English book. */
export const WORD_CHOICES = {
  bonus: "Any word, with a bonus for the book's",
  book: "Only the book's words",
  dictionary: 'The dictionary',
} as const;
export type WordChoice = keyof typeof WORD_CHOICES;

/** The `books` and the Book Scrabble options of a choice, with the chosen books first. */
export function wordChoice(
  choice: WordChoice,
  chosen: readonly string[],
): { books: string[]; options: { words: 'fair'; bookBonus?: number } } {
  const own = chosen.filter((name) => name !== ENGLISH);
  if (choice === 'dictionary' || own.length === 0) return { books: [ENGLISH], options: { words: 'fair' } };
  if (choice === 'book') return { books: own, options: { words: 'fair' } };
  return { books: [...own, ENGLISH], options: { words: 'fair', bookBonus: BOOK_BONUS } };
}

function shuffleMarks({ points }: ShuffleGame): string {
  return points.map((scored) => (scored === 5 ? '🟩' : scored > 0 ? '🟨' : '⬛')).join('');
}

function ladderMarks({ climbers: [climber], shortest }: LadderGame): string {
  if (climber?.status !== 'arrived') return '⬛';
  const par = shortest ?? climber.steps;
  return '🟩'.repeat(par) + '🟨'.repeat(climber.steps - par) + '💡'.repeat(climber.hints);
}

/** The result of a finished daily puzzle, to share. It holds none of the puzzle's words. */
export function dailyResult(game: ShuffleGame | LadderGame): string {
  const [title, marks, best] =
    game.kind === 'shuffle'
      ? ['Word Shuffle', shuffleMarks(game), 5 * (game.options.rounds ?? game.points.length)]
      : ['Word Step', ladderMarks(game), 100];
  return `Wordmill ${title}, ${game.daily ?? ''}, ${game.books[0] ?? ''}\n${marks} ${game.players[0]?.score ?? 0}/${best}`;
}
