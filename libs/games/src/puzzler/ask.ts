import type { Random } from '@wordmill/kernel';
import type { WordSource } from '../table/words';
import type { Puzzler } from './puzzler';

export type PuzzlerQuestion = keyof Puzzler;
export type PuzzlerInput<Question extends PuzzlerQuestion> = Parameters<Puzzler[Question]>[0];
export type PuzzlerAnswer<Question extends PuzzlerQuestion> = ReturnType<Puzzler[Question]>;

/** Puts a question to the puzzler of some books, wherever it runs. */
export type AskPuzzler = <Question extends PuzzlerQuestion>(
  source: WordSource,
  question: Question,
  input: PuzzlerInput<Question>,
) => Promise<PuzzlerAnswer<Question>>;

/** Answers a question that arrived as data. */
export function answer<Question extends PuzzlerQuestion>(
  puzzler: Puzzler,
  question: Question,
  input: PuzzlerInput<Question>,
): PuzzlerAnswer<Question> {
  const methods: { [Each in PuzzlerQuestion]: (input: PuzzlerInput<Each>) => PuzzlerAnswer<Each> } = puzzler;
  return methods[question](input);
}

/** A generator cannot cross to a thread, so each draw takes 128 fresh bits of it. One draw says nothing of the next. */
export function seedFrom(random: Random): string {
  return Array.from({ length: 4 }, () => random.below(2 ** 32)).join();
}
