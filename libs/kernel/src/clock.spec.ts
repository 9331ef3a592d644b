import { ManualClock, systemClock } from './clock';

describe('a clock that is moved by hand', () => {
  it('fires the timers that are due, the earliest first, and no cancelled one', () => {
    const [clock, fired] = [new ManualClock(1000), [] as number[]];
    for (const ms of [30, 10, 31]) clock.after(ms, () => fired.push(ms));
    clock.after(20, () => fired.push(20))();
    clock.advance(30);
    expect([clock.now(), fired]).toEqual([1030, [10, 30]]);
  });

  it('ends a sleep when its signal aborts', async () => {
    const stopper = new AbortController();
    const sleep = new ManualClock().sleep(1000, stopper.signal);
    stopper.abort();
    await expect(sleep).resolves.toBeUndefined();
  });
});

describe('the real clock', () => {
  afterEach(() => jest.useRealTimers());

  it('waits for longer than one timeout can', () => {
    jest.useFakeTimers();
    const [month, callback] = [30 * 24 * 3600_000, jest.fn()];
    systemClock.after(month, callback);
    jest.advanceTimersByTime(month - 1);
    expect(callback).not.toHaveBeenCalled();
    jest.advanceTimersByTime(1);
    expect(callback).toHaveBeenCalledTimes(1);
  });
});
