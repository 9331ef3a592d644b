import fc from 'fast-check';
import { Cache } from './cache';
import { CACHE_POLICIES } from './policies';

const seed = 3;
const steps = fc.array(fc.tuple(fc.constantFrom('get', 'set'), fc.constantFrom(...Array.from('abcdefghijklmnop'))), {
  maxLength: 300,
  size: 'max',
});

function filled(Policy, capacity, keys) {
  const cache = new Cache<number>(capacity, Policy);
  for (const key of keys) if (cache.get(key) === undefined) cache.set(key, 1);
  return cache;
}

describe.each(Object.entries(CACHE_POLICIES))('a cache under %s', (_, Policy) => {
  it('gives falsy values back as they were', () => {
    const cache = new Cache(5, Policy);
    const values = [0, '', false, null, NaN];
    values.forEach((value, i) => cache.set(`key${i}`, value));
    expect(values.map((_, i) => cache.get(`key${i}`))).toEqual(values);
  });

  it('evicts nothing when a key is overwritten', () => {
    const cache = filled(Policy, 2, 'ab');
    cache.set('a', 2);
    expect([cache.size, cache.get('a'), cache.get('b')]).toEqual([2, 2, 1]);
  });

  it('holds nothing at capacity 0 and the last key at capacity 1', () => {
    expect(filled(Policy, 0, 'aab').size).toBe(0);
    const one = filled(Policy, 1, 'aab');
    expect([one.get('a'), one.get('b')]).toEqual([undefined, 1]);
  });

  it.each(['constructor', '__proto__', 'toString', ''])('treats "%s" as any other key', (key) => {
    const cache = new Cache(2, Policy);
    expect(cache.get(key)).toBeUndefined();
    cache.set(key, 7);
    expect(cache.get(key)).toBe(7);
  });

  it.each([-1, 1.5, NaN])('refuses a capacity of %d', (capacity) => {
    expect(() => new Cache(capacity, Policy)).toThrow(/capacity/);
  });

  it('stays as full as it may be and never gives a stale value', () => {
    const property = fc.property(fc.nat(12), steps, (capacity, steps) => {
      const [cache, latest] = [new Cache(capacity, Policy), new Map()];
      steps.forEach(([action, key], time) => {
        if (action === 'get') expect([undefined, latest.get(key)]).toContain(cache.get(key));
        else for (const map of [cache, latest]) map.set(key, time);
      });
      expect([...latest.keys()].filter((key) => cache.get(key) !== undefined)).toHaveLength(
        Math.min(capacity, latest.size),
      );
    });
    fc.assert(property, { seed, numRuns: 60 });
  });
});

describe('replacement', () => {
  it.each([
    ['lru', 'the key used longest ago', (a, b) => a.last - b.last],
    ['lfu', 'the key used least, and of those the one used longest ago', (a, b) => a.uses - b.uses || a.last - b.last],
  ])('under %s forgets %s', (name, _, worstFirst) => {
    const property = fc.property(fc.integer({ min: 1, max: 12 }), steps, (capacity, steps) => {
      const cache = new Cache(capacity, CACHE_POLICIES[name]);
      const model: { key: string; uses: number; last: number }[] = [];
      return steps.every(([action, key], time) => {
        const entry = model.find((entry) => entry.key === key);
        if (entry) Object.assign(entry, { uses: entry.uses + 1, last: time });
        if (action === 'get') return (cache.get(key) !== undefined) === (entry !== undefined);
        if (!entry && model.length === capacity) model.sort(worstFirst).shift();
        if (!entry) model.push({ key, uses: 1, last: time });
        cache.set(key, time);
        return true;
      });
    });
    fc.assert(property, { seed, numRuns: 200 });
  });

  const keys = (prefix: string, count, times = 1) =>
    Array.from({ length: count * times }, (_, i) => prefix + String(i % count));
  const kept = (name, trace, wanted) => {
    const cache = filled(CACHE_POLICIES[name], 100, trace);
    return wanted.filter((key) => cache.get(key) !== undefined).length;
  };

  it('under w-tinylfu keeps favourites through a scan that empties an LRU', () => {
    const trace = [...keys('often', 50, 6), ...keys('once', 500)];
    expect(kept('lru', trace, keys('often', 50))).toBe(0);
    expect(kept('w-tinylfu', trace, keys('often', 50))).toBe(50);
  });

  it('under w-tinylfu lets go of old favourites that an LFU keeps for ever', () => {
    const trace = [...keys('old', 100, 20), ...keys('new', 80, 40)];
    expect(kept('lfu', trace, keys('new', 80))).toBe(1);
    expect(kept('w-tinylfu', trace, keys('new', 80))).toBe(80);
  });
});
