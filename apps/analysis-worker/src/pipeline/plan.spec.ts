import type { BookText } from '@wordmill/contracts';
import fc from 'fast-check';
import { planFor, spanOf, successorOf } from './plan';

const plans = fc
  .tuple(fc.nat(50), fc.nat(300), fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 8 }))
  .map(([start, size, partBytes, window]) => ({
    window,
    plan: planFor({ body: { start, end: start + size } } as BookText, partBytes, window),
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
});
