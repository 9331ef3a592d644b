import { differences } from './checker';
import { FAULTS, faultsOf } from './faults';
import { readingsIn, trendOf } from './memory';

describe('the checker', () => {
  const events = [1, 2].map((version) => ({ version, at: '2026-01-05T09:00:00.000Z', move: { at: '8H' } }));
  const calm = { game: { id: 'a', events }, book: { words: 7 } };
  const compare = (seen: object) => differences(new Map(Object.entries(calm)), new Map(Object.entries(seen)));

  it('minds neither ids nor the clock', () => {
    const later = events.map((event) => ({ ...event, at: '2027-02-06T10:00:00.000Z' }));
    expect(compare({ ...calm, game: { id: 'b', events: later } })).toEqual([]);
  });

  it.each([
    ['a lost book', { game: calm.game }, 'book: nothing, but undisturbed {"words":7}'],
    ['a book too many', { ...calm, half: { words: 3 } }, 'half: {"words":3}, but undisturbed nothing'],
    ['a range counted twice', { ...calm, book: { words: 9 } }, 'book.words: 9, but undisturbed 7'],
    ['a lost move', { ...calm, game: { events: events.slice(0, 1) } }, 'game.events.1: nothing'],
    ['a doubled move', { ...calm, game: { events: [...events, events[1]] } }, 'game.events.2: {"version":2'],
    ['another move', { ...calm, game: { events: [{ ...events[0], move: { at: 'H8' } }] } }, 'move.at: "H8"'],
  ])('finds %s', (_, seen, line) => {
    expect(compare(seen)).toEqual([expect.stringContaining(line)]);
  });
});

describe('the watch on memory', () => {
  const sawtooth = (leak: number) =>
    Array.from({ length: 300 }, (_, i) => ({ resident: Math.min(100 + i, 150), heap: 40 + (i % 17) + i * leak }));

  it('takes warming up and garbage for flat, and a slow leak not', () => {
    expect([trendOf(sawtooth(0)).isFlat, trendOf(sawtooth(0.06)).isFlat]).toEqual([true, false]);
  });

  it('does not take a process that never reported for flat', () => {
    expect(trendOf([]).isFlat).toBe(false);
  });

  it('reads each service from the metrics', () => {
    const lines = ['process_resident_memory_bytes{service="gateway",replica="a"} 3145728'];
    lines.push('nodejs_heap_size_used_bytes{service="gateway",replica="a"} 1048576');
    expect([...readingsIn(lines.join('\n'))]).toEqual([['gateway', { resident: 3, heap: 1 }]]);
  });
});

it('deals every fault within twenty seeds', () => {
  const dealt = Array.from({ length: 20 }, (_, i) => faultsOf(i + 1)).flat();
  expect(new Set(dealt)).toEqual(new Set(FAULTS));
});
