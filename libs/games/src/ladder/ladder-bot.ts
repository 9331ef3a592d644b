import type { BotLevel, LadderMove } from '@wordmill/contracts';
import { fraction, pick, type Random } from '@wordmill/kernel';
import type { LadderAdvice } from '@wordmill/puzzles';

/** The chance of a step that is not on a shortest ladder. */
const STRAYING: Readonly<Record<BotLevel, number>> = { easy: 0.35, medium: 0.15, hard: 0 };
/** A bot that has taken this many steps goes straight, so that every game ends. */
const PATIENCE = 12;

/** A hard bot climbs a shortest ladder; the others stray now and then, to a word they have not been at. */
export function stepAsBot(
  climbed: readonly string[],
  { path, detours }: LadderAdvice,
  level: BotLevel,
  random: Random,
): LadderMove {
  if (!path) return { type: 'solve' };
  const fresh = detours.filter((word) => !climbed.includes(word));
  // Nobody overlooks the target when it is one step away.
  const strays =
    path.length > 2 && climbed.length <= PATIENCE && fresh.length > 0 && fraction(random) < STRAYING[level];
  return { type: 'step', word: strays ? pick(fresh, random) : path[1]! };
}
