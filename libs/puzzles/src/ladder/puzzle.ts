import { pick, type Random, shuffled } from '@wordmill/kernel';
import { type LadderGraph, RARITY } from './graph';
import { Survey } from './survey';

/** Two words, and a shortest ladder between them. */
export type LadderPuzzle = Readonly<{ from: string; to: string; path: readonly string[] }>;

/** From best to worst: common words throughout; common ends; any words that give no offence. */
const STANDARDS = [
  { ends: RARITY.common, path: RARITY.common },
  { ends: RARITY.common, path: RARITY.offensive - 1 },
  { ends: RARITY.rare, path: RARITY.offensive - 1 },
] as const;

/** The words that the searches for one standard may visit between them, which bounds the time. */
const BUDGET = 200_000;
/** Setting a search up costs as much as visiting this share of the graph. */
const SETTING_UP = 1 / 50;

/** The words that are too central for a ladder of `steps`: by way of the survey's goal, every word is nearer. */
function tooCentral({ reached, steps: distance }: Survey, steps: number): number[] {
  const furthest = distance[reached.at(-1)!]!;
  return reached.filter((word) => distance[word]! + furthest < steps);
}

/** A puzzle whose shortest ladder has exactly `steps` steps, of words as common as can be; `undefined` if none is found. */
export function makeLadderPuzzle(graph: LadderGraph, steps: number, random: Random): LadderPuzzle | undefined {
  const { words, rarity, families } = graph;
  for (const standard of STANDARDS) {
    const mayEnd = (word: number): boolean =>
      rarity[word]! <= standard.ends && families.at[word + 1]! > families.at[word]!;
    const goals = shuffled([...words.keys()].filter(mayEnd), random);
    const tried = new Set<number>();
    let spent = 0;
    for (let goal = goals.pop(); goal !== undefined && spent < BUDGET; goal = goals.pop()) {
      if (tried.has(goal)) continue;
      tried.add(goal);
      const survey = new Survey(graph, goal, { depth: steps });
      const ends = survey.reached.filter((word) => mayEnd(word) && survey.rarity[word]! <= standard.path);
      const starts = ends.filter((word) => survey.steps[word] === steps);
      if (starts.length > 0) {
        const path = survey.laddersFrom(pick(starts, random), 1)[0]!.map((word) => words[word]!);
        return { from: path[0]!, to: path.at(-1)!, path };
      }
      spent += survey.reached.length + SETTING_UP * words.length;
      for (const word of tooCentral(survey, steps)) tried.add(word);
      // Long ladders run between outlying words, and the furthest word from anywhere is one of those.
      goals.push(ends.at(-1)!);
    }
  }
  return undefined;
}
