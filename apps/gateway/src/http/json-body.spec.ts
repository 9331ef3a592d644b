import { MAX_JSON_DEPTH } from '@wordmill/contracts';
import fc from 'fast-check';
import { parseJson } from './json-body';

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

describe('a JSON body', () => {
  it('is refused exactly when it is nested too deep, whatever its strings hold', () => {
    const awkward = fc.string({ unit: fc.constantFrom(...'[]{}"\\é') });
    const check = (inner: unknown, text: string, wraps: number) => {
      let value = inner;
      for (let i = 0; i < wraps; i++) value = i % 2 ? [text, value] : { [text]: value };
      const parse = () => parseJson(Buffer.from(JSON.stringify(value)));
      if (depthOf(value) > MAX_JSON_DEPTH) expect(parse).toThrow('levels deep');
      else expect(JSON.stringify(parse())).toBe(JSON.stringify(value));
    };
    fc.assert(fc.property(fc.jsonValue(), awkward, fc.integer({ min: 28, max: 34 }), check), { seed: 1 });
  });

  it('is refused for its depth before it is parsed', () => {
    expect(() => parseJson(Buffer.from('['.repeat(500_000)))).toThrow('levels deep');
  });
});
