import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { isAllLetters, lettersOf } from '../letters';

export type LadderRefusal = Refusal<'not-letters' | 'wrong-length' | 'not-one-letter-apart' | 'unknown-word'>;

/** Whether `word` may stand in a ladder with `other`: letters only, and as many. */
export function checkShape(word: string, other: string): Result<null, LadderRefusal> {
  const unfit = [other, word].find((each) => !isAllLetters(each));
  if (unfit !== undefined) return refuse('not-letters', `"${unfit}" is not made of letters alone.`);
  const [length, wanted] = [lettersOf(word).length, lettersOf(other).length];
  if (length === wanted) return ok(null);
  return refuse(
    'wrong-length',
    `"${word}" has ${length} letter${length === 1 ? '' : 's'}, but "${other}" has ${wanted}: the length must be the same.`,
  );
}

/** Whether `word` is `current` with exactly one letter changed. Whether it is a word is for the books to say. */
export function checkStep(current: string, word: string): Result<null, LadderRefusal> {
  const shape = checkShape(word, current);
  if (!shape.ok) return shape;
  const before = lettersOf(current);
  const changed = lettersOf(word).filter((letter, place) => letter !== before[place]).length;
  if (changed === 1) return ok(null);
  return refuse(
    'not-one-letter-apart',
    `"${word}" changes ${changed === 0 ? 'no' : changed} letters of "${current}": a step changes exactly one letter.`,
  );
}

/** The refusal of a word that the books lack. */
export function notInBooks(word: string): Result<never, LadderRefusal> {
  return refuse('unknown-word', `"${word}" is not a word of the books.`);
}
