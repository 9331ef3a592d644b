import type { BookText, JobPlan } from '@wordmill/contracts';
import { type Span, TOKEN_RULES_VERSION } from '@wordmill/text';

/** No step merges more parts than this, so the merging that cannot be shared grows only with the depth of the tree. */
const FAN_IN = 8;

/**
 * Splits a text into ranges, of which at most `window` are due at a time. An empty text has one. The cuts lie at
 * multiples of `partBytes` in the file, so they are known before the file has ended.
 */
export function planFor(prepared: BookText, partBytes: number, window: number, fanIn = FAN_IN): JobPlan {
  const { start, end } = prepared.body;
  const ranges = Math.max(1, Math.ceil(end / partBytes) - Math.floor(start / partBytes));
  return { prepared, tokenRules: TOKEN_RULES_VERSION, partBytes, ranges, lanes: Math.min(window, ranges), fanIn };
}

/** The bytes of a range. The counter moves both ends on to where no token is cut. */
export function spanOf({ prepared: { body }, partBytes }: JobPlan, range: number): Span {
  const cut = (Math.floor(body.start / partBytes) + range) * partBytes;
  return { start: Math.max(body.start, cut), end: Math.min(body.end, cut + partBytes) };
}

/** The ranges of a body that starts at `bodyStart` whose ends lie after the byte `from`, and no later than `to`. */
export function spansEnding(bodyStart: number, partBytes: number, from: number, to: number): Span[] {
  const cuts = { start: Math.floor(Math.max(bodyStart, from) / partBytes), end: Math.floor(to / partBytes) };
  return numbersIn(cuts).map((cut) => ({ start: Math.max(bodyStart, cut * partBytes), end: (cut + 1) * partBytes }));
}

/** The numbers of the steps that can run side by side: first the ranges, and then each level of the tree of merges. */
function stagesOf({ ranges, fanIn = Infinity }: JobPlan): Span[] {
  const stages = [{ start: 0, end: ranges }];
  for (let [size, end] = [ranges, ranges]; size > fanIn;) {
    size = Math.ceil(size / fanIn);
    stages.push({ start: end, end: (end += size) });
  }
  return stages;
}

const numbersIn = ({ start, end }: Span, most = Infinity): number[] =>
  Array.from({ length: Math.min(most, end - start) }, (_, i) => start + i);

/** The steps whose parts a step merges, in the order of the text. A range has none. */
export function sourcesOf(plan: JobPlan, step: number | 'merge'): number[] {
  const stages = stagesOf(plan);
  if (step === 'merge') return numbersIn(stages.at(-1)!);
  const stage = stages.findIndex(({ end }) => step < end);
  const below = stages[stage - 1];
  if (!below) return [];
  return numbersIn({ ...below, start: below.start + (step - stages[stage]!.start) * plan.fanIn! }, plan.fanIn);
}

/** The steps that become due when the plan is made. */
export function firstSteps({ lanes }: JobPlan): number[] {
  return numbersIn({ start: 0, end: lanes });
}

/** The step that becomes due when this one is done, unless its lane ends here. */
export function successorOf(plan: JobPlan, step: number): number | undefined {
  const { end } = stagesOf(plan).find((stage) => step < stage.end)!;
  return step + plan.lanes < end ? step + plan.lanes : undefined;
}

/** What follows the last step of a lane, when `lanesDone` others of its stage have ended: the next stage, after the last. */
export function afterLane(
  plan: JobPlan,
  step: number,
  lanesDone: number,
): { lanesDone: number; next: (number | 'merge')[] } {
  const [own, above] = stagesOf(plan).filter(({ end }) => step < end) as [Span, Span?];
  if (lanesDone + 1 < Math.min(plan.lanes, own.end - own.start)) return { lanesDone: lanesDone + 1, next: [] };
  return { lanesDone: 0, next: above ? numbersIn(above, plan.lanes) : ['merge'] };
}
