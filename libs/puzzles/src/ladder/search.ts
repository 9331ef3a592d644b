import { ArrayQueue } from '@wordmill/kernel';
import type { LadderGraph } from './graph';

/**
 * Working space, kept with its graph. Each search has marks of its own (one for each end, one for words to avoid),
 * so nothing has to be cleared between searches.
 */
interface Marks {
  last: number;
  readonly word: Float64Array;
  readonly family: Float64Array;
  readonly cameFrom: Int32Array;
}

const marksByGraph = new WeakMap<LadderGraph, Marks>();
const NOWHERE = -1;

function marksOf(graph: LadderGraph): Marks {
  let marks = marksByGraph.get(graph);
  if (!marks) {
    const size = graph.words.length;
    marks = {
      last: 0,
      word: new Float64Array(size),
      family: new Float64Array(graph.membersAt.length),
      cameFrom: new Int32Array(size),
    };
    marksByGraph.set(graph, marks);
  }
  return marks;
}

function trail(cameFrom: Int32Array, from: number): number[] {
  const words = [];
  for (let word = from; word !== NOWHERE; word = cameFrom[word]!) words.push(word);
  return words;
}

/**
 * A shortest ladder between two words, in forward order; `undefined` if there is none. Breadth-first from both ends,
 * a whole level at a time, always at the end with the shorter queue.
 */
export function searchLadder(
  graph: LadderGraph,
  from: number,
  to: number,
  avoid: readonly number[],
): number[] | undefined {
  if (from === to) return [from];
  const { familiesAt, families, membersAt, members } = graph;
  const marks = marksOf(graph);
  const { word: wordMark, family: familyMark, cameFrom } = marks;
  const earlier = marks.last;
  const [forward, backward, avoided] = [earlier + 1, earlier + 2, earlier + 3];
  marks.last = avoided;

  const startAt = (word: number, mark: number): ArrayQueue<number> => {
    const queue = new ArrayQueue<number>();
    queue.add(word);
    wordMark[word] = mark;
    cameFrom[word] = NOWHERE;
    return queue;
  };
  for (const word of avoid) wordMark[word] = avoided;
  const [ahead, behind] = [startAt(from, forward), startAt(to, backward)];

  while (ahead.size > 0 && behind.size > 0) {
    const isForward = ahead.size <= behind.size;
    const queue = isForward ? ahead : behind;
    const mine = isForward ? forward : backward;
    const theirs = isForward ? backward : forward;
    for (let left = queue.size; left > 0; left--) {
      const word = queue.remove();
      for (let f = familiesAt[word]!, lastFamily = familiesAt[word + 1]!; f < lastFamily; f++) {
        const family = families[f]!;
        if (familyMark[family] === mine) continue;
        familyMark[family] = mine;
        for (let m = membersAt[family]!, lastMember = membersAt[family + 1]!; m < lastMember; m++) {
          const next = members[m]!;
          const mark = wordMark[next]!;
          if (mark <= earlier) {
            wordMark[next] = mine;
            cameFrom[next] = word;
            queue.add(next);
          } else if (mark === theirs) {
            return trail(cameFrom, isForward ? word : next)
              .reverse()
              .concat(trail(cameFrom, isForward ? next : word));
          }
        }
      }
    }
  }
  return undefined;
}
