import { seededRandom } from '@wordmill/kernel';
import type { Move, TileSet } from '@wordmill/scrabble';
import { suggestPlays } from '../bots/best-plays';
import { chooseMove, type Level } from '../bots/choose-move';
import type { Situation } from '../bots/situation';
import { listPlays, type ScoredPlay } from '../generator/list-plays';
import type { Position } from '../generator/position';
import { Alphabet } from '../graph/alphabet';
import { type BookWords, compileLexicon, type HouseLists, type Lexicon, withHouseLists } from '../graph/lexicon';
import { type ReviewedTurn, reviewTurns, type Scoresheet } from './review';

/** What can be asked about some books, beside the game's house lists. Both are plain JSON, to cross to a thread. */
interface Questions {
  move: Readonly<{ situation: Situation; level: Level; seed: number }>;
  hints: Readonly<{ position: Position; limit: number }>;
  plays: Readonly<{ position: Position; limit: number }>;
  review: Readonly<{ scoresheet: Scoresheet }>;
}

interface Answers {
  move: Move;
  hints: ScoredPlay[];
  plays: ReturnType<typeof listPlays>;
  review: ReviewedTurn[];
}

export type Topic = keyof Questions;
export type Question<T extends Topic = Topic> = {
  [K in T]: Readonly<{ topic: K; house: HouseLists }> & Questions[K];
}[T];
export type Answer<T extends Topic = Topic> = Answers[T];

/** Answers questions about one set of books: on a thread in the game-service, on the spot at the terminal. */
export type Adviser = <T extends Topic>(question: Question<T> & { topic: T }) => Promise<Answer<T>>;

const ANSWERS: { [T in Topic]: (lexicon: Lexicon, question: Questions[T]) => Answers[T] } = {
  move: (lexicon, { situation, level, seed }) => chooseMove(lexicon, situation, level, seededRandom(seed)),
  hints: (lexicon, { position, limit }) => suggestPlays(lexicon, position, limit),
  plays: (lexicon, { position, limit }) => listPlays(lexicon, position, limit),
  review: (lexicon, { scoresheet }) => reviewTurns(lexicon, scoresheet),
};

/** The tile set that a question's lexicon must be compiled for. */
export function tilesOf(question: Question): TileSet {
  if (question.topic === 'move') return question.situation.rules.tiles;
  return (question.topic === 'review' ? question.scoresheet : question.position).rules.tiles;
}

/** Tile sets with the same letters share a lexicon, whatever their counts and values. */
export function lettersOf(tiles: TileSet): string {
  return new Alphabet(tiles).faces.join('');
}

/** Answers a question from the books' lexicon as the question's house lists change it. */
export function answer<T extends Topic>(lexicon: Lexicon, question: Question<T>): Answer<T> {
  return ANSWERS[question.topic](withHouseLists(lexicon, question.house, tilesOf(question as Question)), question);
}

/** An adviser that works in the caller's thread. It reads and compiles the books when first asked. */
export function localAdviser(readBooks: () => Iterable<BookWords> | Promise<Iterable<BookWords>>): Adviser {
  let lexicon: Lexicon | undefined;
  return async (question) => {
    const tiles = tilesOf(question as Question);
    if (lexicon?.letters !== lettersOf(tiles)) lexicon = compileLexicon(await readBooks(), tiles);
    return answer(lexicon, question);
  };
}
