import fc from 'fast-check';
import { parseQuery } from './query';

describe('a search', () => {
  it.each([
    ['...', /no letter, digit or wildcard/],
    ['sea|', /Alternative 2/],
    ['a|'.repeat(20) + 'a', /20 alternatives/],
    ['a '.repeat(33), /32 words/],
  ])('is refused with its cause: %s', (query, cause) => {
    expect(parseQuery(query, 'en')).toEqual({
      ok: false,
      error: { code: 'bad-query', detail: expect.stringMatching(cause) },
    });
  });

  it('has no other special characters', () => {
    expect(parseQuery('"(Sea)+ [dog]$"', 'en')).toEqual({ ok: true, value: [{ steps: ['sea', 'dog'] }] });
  });

  it('gives phrases or a coded error for any text', () => {
    const unit = fc.oneof(fc.constantFrom(...Array.from("*?|' l猫")), fc.string({ unit: 'binary', maxLength: 2 }));
    fc.assert(
      fc.property(fc.string({ unit }), fc.constantFrom('en', 'fr', undefined), (query, language) => {
        const parsed = parseQuery(query, language);
        if (parsed.ok) expect(parsed.value.every(({ steps }) => steps.length > 0 && !steps.includes(''))).toBe(true);
        else expect(parsed.error.code).toBe('bad-query');
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
