import { seededRandom } from '@wordmill/kernel';
import type { Move, Rules } from '@wordmill/scrabble';
import { suggestPlays } from '../bots/best-plays';
import { chooseMove, type Level } from '../bots/choose-move';
import { leavesIn } from '../bots/hard';
import { type Situation, situationAt } from '../bots/situation';
import { listPlays, type ScoredPlay } from '../generator/list-plays';
import type { RackAndBoard } from '../generator/position';
import {
  type BookWords,
  compileLexicon,
  type HouseLists,
  type Lexicon,
  spellingKey,
  withHouseLists,
} from '../graph/lexicon';
import { type Rank, type ReviewedTurn, reviewTurns, type Scoresheet } from './review';

/** What can be asked about some books, beside the game's house lists. Both are plain JSON, to cross to a thread. */
interface Questions {
  move: Readonly<{ situation: Situation; level: Level; seed: number }>;
  hints: Readonly<{ position: RackAndBoard; limit: number }>;
  plays: Readonly<{ position: RackAndBoard; limit: number; rank?: Rank | undefined; maxSteps?: number | undefined }>;
  review: Readonly<{ scoresheet: Scoresheet; rank?: Rank | undefined }>;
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
  plays: (lexicon, { position, limit, rank, maxSteps }) => {
    const leaves = rank === 'equity' ? leavesIn(situationAt(position), lexicon) : undefined;
    return listPlays(lexicon, position, limit, { maxSteps, leaves });
  },
  review: (lexicon, { scoresheet, rank }) => reviewTurns(lexicon, scoresheet, rank),
};

/** The rules that a question's lexicon must be compiled for. */
export function rulesOf(question: Question): Rules {
  if (question.topic === 'move') return question.situation.rules;
  return (question.topic === 'review' ? question.scoresheet : question.position).rules;
}

/** Answers a question from the books' lexicon as the question's house lists change it. */
export function answer<T extends Topic>(lexicon: Lexicon, question: Question<T>): Answer<T> {
  return ANSWERS[question.topic](withHouseLists(lexicon, question.house, rulesOf(question as Question)), question);
}

/** An adviser that works in the caller's thread. It reads and compiles the books when first asked. */
export function localAdviser(readBooks: () => readonly BookWords[] | Promise<readonly BookWords[]>): Adviser {
  let compiled: Readonly<{ key: string; lexicon: Lexicon }> | undefined;
  return async (question) => {
    const rules = rulesOf(question as Question);
    const key = spellingKey(rules);
    if (compiled?.key !== key) compiled = { key, lexicon: compileLexicon(await readBooks(), rules.tiles, rules) };
    return answer(compiled.lexicon, question);
  };
}
