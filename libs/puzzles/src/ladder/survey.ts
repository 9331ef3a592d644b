import { ArrayQueue } from '@wordmill/kernel';
import { type LadderGraph, neighboursOf } from './graph';

const UNREACHED = -1;
const AVOIDED = -2;

/** Where a survey may go. */
export interface SurveyBounds {
  readonly avoid?: readonly number[];
  /** Stop on reaching this word. */
  readonly until?: number;
  /** Go no further than this many steps. */
  readonly depth?: number;
}

/** All the shortest ladders that lead to one word, found by one breadth-first search from it. */
export class Survey {
  /** The words reached, nearest first. */
  readonly reached: number[] = [];
  /** For each word reached, the steps of its shortest ladders; negative for any other word. */
  readonly steps: Int32Array;
  /** How many shortest ladders it has. */
  readonly ladders: Float64Array;
  /** The lowest sum of rarities among them, both ends included. */
  readonly rarity: Float64Array;

  constructor(
    private readonly graph: LadderGraph,
    goal: number,
    { avoid = [], until, depth = Infinity }: SurveyBounds = {},
  ) {
    const { words } = graph;
    const { at: familiesAt, items: families } = graph.families;
    const { at: membersAt, items: members } = graph.members;
    const steps = (this.steps = new Int32Array(words.length).fill(UNREACHED));
    const ladders = (this.ladders = new Float64Array(words.length));
    const rarity = (this.rarity = new Float64Array(words.length));
    // A family gathers the figures of its nearest members, and hands them to the members one step further.
    const familySteps = new Int32Array(membersAt.length).fill(UNREACHED);
    const familyLadders = new Float64Array(membersAt.length);
    const familyRarity = new Float64Array(membersAt.length).fill(Infinity);

    for (const word of avoid) steps[word] = AVOIDED;
    steps[goal] = 0;
    const queue = new ArrayQueue<number>();
    queue.add(goal);
    for (let word = queue.poll(); word !== undefined; word = queue.poll()) {
      const [first, last, here] = [familiesAt[word]!, familiesAt[word + 1]!, steps[word]!];
      let [count, lowest] = word === goal ? [1, 0] : [0, Infinity];
      for (let f = first; f < last && word !== goal; f++) {
        const family = families[f]!;
        if (familySteps[family] !== here - 1) continue;
        count += familyLadders[family]!;
        lowest = Math.min(lowest, familyRarity[family]!);
      }
      ladders[word] = count;
      rarity[word] = lowest + graph.rarity[word]!;
      this.reached.push(word);
      if (word === until) break;

      for (let f = first; f < last && here < depth; f++) {
        const family = families[f]!;
        if (familySteps[family] === UNREACHED) {
          familySteps[family] = here;
          for (let m = membersAt[family]!; m < membersAt[family + 1]!; m++) {
            const next = members[m]!;
            if (steps[next] !== UNREACHED) continue;
            steps[next] = here + 1;
            queue.add(next);
          }
        }
        if (familySteps[family] !== here) continue;
        familyLadders[family]! += count;
        familyRarity[family] = Math.min(familyRarity[family]!, rarity[word]!);
      }
    }
  }

  /** Up to `limit` shortest ladders from a word to the goal. The first is one of the commonest words. */
  laddersFrom(start: number, limit: number): number[][] {
    const found: number[][] = [];
    const path: number[] = [];
    // Depth first with a stack of its own, since a ladder can be longer than the call stack is deep.
    const stack = this.steps[start]! < 0 ? [] : [start];
    for (let word = stack.pop(); word !== undefined && found.length < limit; word = stack.pop()) {
      const left = this.steps[word]!;
      path.length = this.steps[start]! - left;
      path.push(word);
      if (left === 0) found.push([...path]);
      else for (const next of this.nearerThan(word).slice(0, limit).reverse()) stack.push(next);
    }
    return found;
  }

  private nearerThan(word: number): number[] {
    return neighboursOf(this.graph, word)
      .filter((next) => this.steps[next] === this.steps[word]! - 1)
      .sort((a, b) => this.rarity[a]! - this.rarity[b]! || a - b);
  }
}
