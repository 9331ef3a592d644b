import { MAX_STEP_ATTEMPTS } from '@wordmill/contracts';
import { causeOfFailure, verdictOn } from './supervisor';

const MINUTE = 60_000;

describe('a step of the analysis', () => {
  const waiting = { attempts: 0, dueAt: 0 };
  const leased = { attempts: 1, dueAt: 0, leasedUntil: 5000 };

  it('is left to its worker, and queued again once when the lease runs out', () => {
    expect(verdictOn(leased, undefined, 4999)).toBe('leave');
    expect(verdictOn(leased, undefined, 5000)).toBe('requeue');
    expect(verdictOn(leased, { count: 1, lastAt: 5000 }, 6000)).toBe('leave');
  });

  it('is taken for lost if it waits beside an empty queue', () => {
    expect(verdictOn(waiting, undefined, 1000)).toBe('leave');
    expect(verdictOn(waiting, undefined, 3000)).toBe('requeue-if-queue-is-empty');
  });

  it('is queued again behind a busy queue too, ever more rarely', () => {
    expect(verdictOn(waiting, undefined, 2 * MINUTE)).toBe('requeue');
    const reminded = { count: 1, lastAt: 2 * MINUTE };
    expect(verdictOn(waiting, reminded, 5 * MINUTE)).toBe('requeue-if-queue-is-empty');
    expect(verdictOn(waiting, reminded, 6 * MINUTE)).toBe('requeue');
  });

  it('fails when its last attempt has ended, with the cause', () => {
    const last = { ...leased, attempts: MAX_STEP_ATTEMPTS };
    expect([4999, 5000].map((now) => verdictOn(last, undefined, now))).toEqual(['leave', 'fail']);
    expect(causeOfFailure({ job: 'j', step: 3 }, last)).toMatch(/^Counting range 3 .* worker stopped/);
    expect(causeOfFailure({ job: 'j', step: 'merge' }, { ...last, lastError: 'Oops.' })).toMatch(/^Merging .*Oops\.$/);
  });
});
