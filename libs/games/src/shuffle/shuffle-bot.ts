import type { BotLevel, ShuffleMove } from '@wordmill/contracts';
import { fraction, pick, type Random } from '@wordmill/kernel';
import { isSlur } from '@wordmill/lexicon';
import { lettersOf, scramble as reorder } from '@wordmill/puzzles';

/** The chance of seeing a six-letter word at one guess. */
const SKILL: Readonly<Record<BotLevel, number>> = { easy: 0.09, medium: 0.22, hard: 0.45 };
/** Each further letter multiplies the chance by this. */
const PER_LETTER = 0.8;

/** What a bot has to go on: the scramble, its own misses, and the words of those letters that it knows. */
export type Sight = Readonly<{ scramble: string; guesses: readonly string[]; answers: readonly string[] }>;

/** A guess that is right as often as suits the level, and less often for longer words. */
export function guessAsBot(sight: Sight, level: BotLevel, random: Random): ShuffleMove {
  const { scramble, guesses, answers } = sight;
  const chance = SKILL[level] * PER_LETTER ** (lettersOf(scramble).length - 6);
  if (answers.length > 0 && fraction(random) < chance) return { type: 'guess', word: pick(answers, random) };
  const miss = reorder(
    scramble,
    (order) => answers.includes(order) || guesses.includes(order) || isSlur(order),
    random,
  );
  return miss === undefined ? { type: 'reveal' } : { type: 'guess', word: miss };
}
