import type { BookText } from '@wordmill/contracts';
import fc from 'fast-check';
import { afterLane, firstSteps, planFor, sourcesOf, spanOf, spansEnding, successorOf } from './plan';

const plans = fc
  .tuple(fc.nat(50), fc.nat(300), fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 8 }))
  .map(([start, size, partBytes, window]) => ({
    window,
    plan: planFor({ body: { start, end: start + size } } as BookText, partBytes, window, 3),
  }));

describe("a job's plan", () => {
  it('tiles the body with its ranges', () => {
    const tiles = fc.property(plans, ({ plan }) => {
      const spans = Array.from({ length: plan.ranges }, (_, range) => spanOf(plan, range));
      const { start, end } = plan.prepared.body;
      expect([...spans.map((span) => span.start), end]).toEqual([start, ...spans.map((span) => span.end)]);
    });
    fc.assert(tiles, { seed: 1 });
  });

  it('has the ranges that were cut while its text arrived, each once, however it arrived', () => {
    const foreseen = fc.property(plans, fc.array(fc.nat(400)), ({ plan }, arrivals) => {
      const { start, end } = plan.prepared.body;
      const sizes = [0, ...arrivals.filter((size) => size < end).sort((a, b) => a - b), end];
      const early = sizes.slice(1).flatMap((to, i) => spansEnding(start, plan.partBytes, sizes[i]!, to));
      const spans = Array.from({ length: plan.ranges }, (_, range) => spanOf(plan, range));
      expect(early).toEqual(spans.filter((span) => span.start < span.end && span.end % plan.partBytes === 0));
    });
    fc.assert(foreseen, { seed: 1 });
  });

  it('reaches every range once, in no more lanes than its window', () => {
    const reaches = fc.property(plans, ({ plan, window }) => {
      const lane = (range?: number): number[] =>
        range === undefined ? [] : [range, ...lane(successorOf(plan, range))];
      const reached = Array.from({ length: plan.lanes }, (_, first) => lane(first)).flat();
      expect(reached.toSorted((a, b) => a - b)).toEqual([...Array(plan.ranges).keys()]);
      expect(plan.lanes).toBeLessThanOrEqual(window);
    });
    fc.assert(reaches, { seed: 1 });
  });

  it('merges every range once and in order, a few at a time, in whatever order its steps end', () => {
    const merges = fc.property(plans, fc.infiniteStream(fc.nat()), ({ plan, window }, choices) => {
      const parts = new Map<number | 'merge', number[]>();
      const due: (number | 'merge')[] = firstSteps(plan);
      for (let lanesDone = 0; due.length > 0;) {
        expect(due.length).toBeLessThanOrEqual(window);
        const step = due.splice(Number(choices.next().value) % due.length, 1)[0]!;
        const sources = sourcesOf(plan, step);
        expect([sources.length <= 3, parts.has(step)]).toEqual([true, false]);
        parts.set(step, sources.length === 0 ? [step as number] : sources.flatMap((source) => parts.get(source)!));
        if (step === 'merge') continue;
        const successor = successorOf(plan, step);
        const after = successor === undefined ? afterLane(plan, step, lanesDone) : { lanesDone, next: [successor] };
        lanesDone = after.lanesDone;
        due.push(...after.next);
      }
      expect(parts.get('merge')).toEqual([...Array(plan.ranges).keys()]);
    });
    fc.assert(merges, { seed: 1, numRuns: 40 });
  });
});
