import { Problem } from '@wordmill/contracts';

/** What a question may cost before it is given up. What is not given has no limit. */
export type Budget = Readonly<{
  ms?: number;
  /** How many hits it may look at one by one, as sorting does. Counting them is free. */
  hits?: number;
  /** How much text it may index for want of a stored index. */
  bytesToIndex?: number;
  /** Another thread sets its first number when nobody wants the answer any more. */
  abandoned?: Int32Array;
}>;

/** The most that a question's time is lengthened by for work that later questions profit from. */
const MOST_GRACE_MS = 5000;

// A thread works on one question at a time.
let budget: Budget = {};
let [until, graceLeft, hitsSeen, preparing] = [Infinity, 0, 0, 0];

/** Holds whatever this thread does from now on to a budget. */
export function startBudget(given: Budget): void {
  budget = given;
  [until, graceLeft, hitsSeen] = [performance.now() + (given.ms ?? Infinity), MOST_GRACE_MS, 0];
}

function giveUp(cause: string): never {
  throw new Problem('question-too-long', `The question ${cause}. Ask for less.`);
}

/** Throws `question-too-long` unless there is room to go on, and for this much more. */
export function checkBudget({ hits = 0, bytesToIndex = 0 } = {}): void {
  if (budget.abandoned && Atomics.load(budget.abandoned, 0) !== 0) giveUp('was abandoned');
  if ((hitsSeen += hits) > (budget.hits ?? Infinity)) giveUp('has too many hits');
  if (bytesToIndex > (budget.bytesToIndex ?? Infinity)) giveUp('needs an index');
  if (performance.now() < until + (preparing > 0 ? graceLeft : 0)) return;
  giveUp(`took over ${Math.round(budget.ms! / 1000)} seconds, which is the limit for books of this size`);
}

/** Does work whose result is remembered. Were it charged, every question might give up just short of its end. */
export async function prepare<T>(work: () => Promise<T>): Promise<T> {
  const began = performance.now();
  preparing++;
  try {
    return await work();
  } finally {
    const grace = --preparing === 0 ? Math.min(graceLeft, performance.now() - began) : 0;
    graceLeft -= grace;
    until += grace;
  }
}
