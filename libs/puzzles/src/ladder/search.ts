import { ArrayQueue } from '@wordmill/kernel';
import { BARRED, type Lists } from './graph';

const UNSEEN = 0;
const FORWARD = 1;
const BACKWARD = 2;
const NOWHERE = -1;

/** The working space of searches, kept with the graph so that a search allocates nothing but its answer. */
interface Space {
  readonly marks: Uint8Array;
  readonly cameFrom: Int32Array;
  /** The words found in one level. They are queued when it is complete, which the last and largest never is. */
  readonly found: Int32Array;
  readonly ahead: ArrayQueue<number>;
  readonly behind: ArrayQueue<number>;
}

const spaces = new WeakMap<Lists, Space>();

function clearedSpace(neighbours: Lists, barred: Uint8Array | undefined): Space {
  let space = spaces.get(neighbours);
  if (!space) {
    const size = neighbours.at.length;
    space = {
      marks: new Uint8Array(size),
      cameFrom: new Int32Array(size),
      found: new Int32Array(size),
      ahead: new ArrayQueue(),
      behind: new ArrayQueue(),
    };
    spaces.set(neighbours, space);
  }
  if (barred) space.marks.set(barred);
  else space.marks.fill(UNSEEN);
  while (space.ahead.poll() !== undefined);
  while (space.behind.poll() !== undefined);
  return space;
}

function trail(cameFrom: Int32Array, from: number): number[] {
  const words = [];
  for (let word = from; word !== NOWHERE; word = cameFrom[word]!) words.push(word);
  return words;
}

/** Takes one end a step further. If it meets the other, gives the ladder from this end to that. */
function advance(
  { at, items }: Lists,
  { marks, cameFrom, found }: Space,
  queue: ArrayQueue<number>,
  mine: number,
): number[] | undefined {
  const theirs = FORWARD + BACKWARD - mine;
  let count = 0;
  for (let left = queue.size; left > 0; left--) {
    const word = queue.poll()!;
    for (let link = at[word]!, end = at[word + 1]!; link < end; link++) {
      const next = items[link]!;
      const mark = marks[next];
      if (mark === UNSEEN) {
        marks[next] = mine;
        cameFrom[next] = word;
        found[count++] = next;
      } else if (mark === theirs) {
        return trail(cameFrom, word).reverse().concat(trail(cameFrom, next));
      }
    }
  }
  for (let index = 0; index < count; index++) queue.offer(found[index]!);
  return undefined;
}

/** Where a search may go. The two ends are always allowed. */
interface SearchBounds {
  readonly avoid: readonly number[];
  /** One of the graph's `bars`. */
  readonly barred?: Uint8Array;
  readonly mostSteps?: number;
}

/**
 * A shortest ladder between two words, in forward order; `undefined` if there is none. Breadth-first from both ends,
 * a whole level at a time, always at the end with the shorter queue.
 */
function searchLadder(
  neighbours: Lists,
  from: number,
  to: number,
  { avoid, barred, mostSteps = Infinity }: SearchBounds,
): number[] | undefined {
  if (from === to) return [from];
  const space = clearedSpace(neighbours, barred);
  const { marks, cameFrom, ahead, behind } = space;
  for (const word of avoid) marks[word] = BARRED;
  marks[from] = FORWARD;
  marks[to] = BACKWARD;
  cameFrom[from] = cameFrom[to] = NOWHERE;
  ahead.add(from);
  behind.add(to);

  for (let steps = 1; steps <= mostSteps && ahead.size > 0 && behind.size > 0; steps++) {
    const ladder =
      ahead.size <= behind.size
        ? advance(neighbours, space, ahead, FORWARD)
        : advance(neighbours, space, behind, BACKWARD)?.reverse();
    if (ladder) return ladder;
  }
  return undefined;
}

/** A shortest ladder that keeps to the first of the `bars` that any shortest ladder does. */
export function searchPlainLadder(
  neighbours: Lists,
  bars: readonly Uint8Array[],
  from: number,
  to: number,
  avoid: readonly number[],
): number[] | undefined {
  const first = searchLadder(neighbours, from, to, { avoid });
  if (!first) return undefined;
  const between = first.slice(1, -1);
  for (const barred of bars) {
    if (!between.some((word) => barred[word])) break;
    const plainer = searchLadder(neighbours, from, to, { avoid, barred, mostSteps: first.length - 1 });
    if (plainer) return plainer;
  }
  return first;
}
