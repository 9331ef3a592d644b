import type { Random } from '@wordmill/kernel';
import { commonness, isSlur } from '@wordmill/lexicon';
import { scramble } from '@wordmill/puzzles';
import { tokensOf } from '@wordmill/text';

/** Stands for the missing word in a sentence or a meaning. */
export const GAP = '_____';

/** A sentence cut around one of its words. */
export type Example = Readonly<{ word: string; before: string; written: string; after: string }>;

/** The whole sentence. */
export function sentenceOf({ before, written, after }: Example): string {
  return before + written + after;
}

/** A sentence cut around the first of some words that it has. */
export function exampleIn(sentence: string, words: readonly string[], language?: string): Example | undefined {
  const token = tokensOf(sentence, language).find(({ word }) => words.includes(word));
  if (!token) return undefined;
  const { word, start, end } = token;
  return { word, before: sentence.slice(0, start), written: sentence.slice(start, end), after: sentence.slice(end) };
}

/** A meaning as a clue: without asides, and with a gap for any word that `isAnswer`. */
export function asClue(definition: string, isAnswer: (word: string) => boolean): string {
  const plain =
    definition.length > 70 ? definition.replace(/\s*\([^)]*\)/g, '').replace(/(?<=.{30});.*/, '') : definition;
  return plain.trim().replace(/[\p{L}\p{M}]+/gu, (word) => (isAnswer(word.toLowerCase()) ? GAP : word));
}

/** Whether a word gives another away, as "whaleman" does "whale". */
export function betrays(word: string, answer: string): boolean {
  return word === answer || (answer.length > 3 && word.startsWith(answer.replace(/(?<=.{4})[ey]$/, '')));
}

/** A word's letters in an order that is no word and nothing rude. */
export function scrambled(word: string, random: Random): string | undefined {
  return scramble(word, (letters) => isSlur(letters) || commonness(letters) !== undefined, random);
}
