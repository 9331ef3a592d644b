import fc from 'fast-check';
import { parseQuery, unknownSyntax } from './query';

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
    expect(parseQuery('"(Sea)+ [dog]$"', 'en')).toEqual({
      ok: true,
      value: [{ steps: ['sea', 'dog'], typed: ['Sea', 'dog'] }],
    });
  });

  it.each([
    ['whal(e|ing)', '(e|ing)'],
    ['wh[ao]le', '[ao]'],
    ['whal.*', '.*'],
    ['\\bsea', '\\b'],
    ['ship NEAR/5 sea', 'NEAR/5'],
    ['"ship sea"~5', '~5'],
    ['ship OR sea', 'OR'],
    ['ship -sea', '-'],
    ['[lemma="go"]', '[lemma="go"]'],
    ['go match=family', 'match=family'],
  ])('names the syntax of %s, which it does not know', (query, syntax) => {
    expect(unknownSyntax(query)).toEqual([{ code: 'unknown-syntax', detail: expect.stringContaining(`"${syntax}" `) }]);
  });

  it.each(['near the sea', 'ship or sea', '"Mr. Darcy"', 'sea-dog|whal*', 'wom?n', 'he said: go', '$5'])(
    'finds nothing strange in %s',
    (query) => expect(unknownSyntax(query)).toEqual([]),
  );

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
