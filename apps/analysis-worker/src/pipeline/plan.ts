import type { BookText, JobPlan } from '@wordmill/contracts';
import { type Span, TOKEN_RULES_VERSION } from '@wordmill/text';

/** Splits a text into ranges of `partBytes`, of which at most `window` are due at a time. An empty text has one. */
export function planFor(prepared: BookText, partBytes: number, window: number): JobPlan {
  const ranges = Math.max(1, Math.ceil((prepared.body.end - prepared.body.start) / partBytes));
  return { prepared, tokenRules: TOKEN_RULES_VERSION, partBytes, ranges, lanes: Math.min(window, ranges) };
}

/** The bytes of a range. The counter moves both ends on to where no token is cut. */
export function spanOf({ prepared: { body }, partBytes }: JobPlan, range: number): Span {
  const start = body.start + range * partBytes;
  return { start, end: Math.min(body.end, start + partBytes) };
}

/** The range that becomes due when this one is counted, unless its lane ends here. */
export function successorOf({ ranges, lanes }: JobPlan, range: number): number | undefined {
  return range + lanes < ranges ? range + lanes : undefined;
}
