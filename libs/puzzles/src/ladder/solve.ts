import { ok, type Result } from '@wordmill/kernel';
import { type LadderGraph, neighboursOf, RARITY } from './graph';
import { searchPlainLadder } from './search';
import { checkShape, type LadderRefusal, notInBooks } from './step';
import { Survey } from './survey';

/** Two normalised words, and what to find between them. */
export interface LadderQuestion {
  readonly from: string;
  readonly to: string;
  /** Words not to pass through. The two ends are always allowed. */
  readonly avoid?: readonly string[] | undefined;
  /** Count all the shortest ladders, and list up to this many. */
  readonly list?: number | undefined;
}

/** A shortest ladder in forward order, or `null`s. `count` and `paths` answer `list`. */
export interface LadderAnswer {
  steps: number | null;
  path: string[] | null;
  count?: number;
  paths?: string[][];
}

const isOffensive = (graph: LadderGraph, word: number): boolean => graph.rarity[word] === RARITY.offensive;
const spell = (graph: LadderGraph, path: readonly number[]): string[] => path.map((word) => graph.words[word]!);

/**
 * Finds a shortest ladder: one of common words if there is one, and else one that gives no offence if there is one.
 * No ladder is an answer; a word that cannot be in one is a refusal.
 */
export function solveLadder(
  graph: LadderGraph,
  { from, to, avoid = [], list }: LadderQuestion,
): Result<LadderAnswer, LadderRefusal> {
  const [start, goal] = [graph.ids.get(from), graph.ids.get(to)];
  if (start === undefined || goal === undefined) {
    const shape = checkShape(to, from);
    return shape.ok ? notInBooks(start === undefined ? from : to) : shape;
  }
  const avoided = avoid.flatMap((word) => graph.ids.get(word) ?? []).filter((word) => word !== start);

  if (list === undefined && graph.neighbours) {
    const found = searchPlainLadder(graph.neighbours, graph.bars, start, goal, avoided);
    return ok(found ? { steps: found.length - 1, path: spell(graph, found) } : { steps: null, path: null });
  }
  const survey = new Survey(graph, goal, { avoid: avoided, until: start });
  const paths = survey.laddersFrom(start, list ?? 1).map((path) => spell(graph, path));
  const answer = { steps: paths[0] ? paths[0].length - 1 : null, path: paths[0] ?? null };
  return ok(
    list === undefined ? answer : { ...answer, count: Math.min(survey.ladders[start]!, Number.MAX_VALUE), paths },
  );
}

/** What a helpful onlooker would say to somebody at a word of a ladder. */
export interface LadderAdvice {
  /** The rest of the way, beginning with the present word, or `null` if there is none. */
  readonly path: readonly string[] | null;
  /** Common words one step away that do not lead as straight there. */
  readonly detours: readonly string[];
}

/** The shortest way on, by the commonest words. It goes round offensive words wherever it can. */
export function adviseLadder(graph: LadderGraph, current: string, to: string): LadderAdvice {
  const [start, goal] = [graph.ids.get(current), graph.ids.get(to)];
  if (start === undefined || goal === undefined) return { path: null, detours: [] };
  const offensive = [...graph.rarity.keys()].filter((word) => isOffensive(graph, word) && word !== start);
  for (const avoid of [offensive, []]) {
    const survey = new Survey(graph, goal, { avoid, until: start });
    const [path] = survey.laddersFrom(start, 1);
    if (!path) continue;
    const detours = neighboursOf(graph, start).filter(
      (word) => graph.rarity[word] === RARITY.common && survey.steps[word] !== path.length - 2,
    );
    return { path: spell(graph, path), detours: spell(graph, detours) };
  }
  return { path: null, detours: [] };
}
