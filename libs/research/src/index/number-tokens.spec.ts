import { forEachToken, wordAt } from '@wordmill/text';
import fc from 'fast-check';
import { numberTokens } from './number-tokens';

const PIECES = [
  ...[
    'l',
    'L',
    'a',
    'sea',
    'Sea',
    '7',
    'tenletters',
    'Atenletters',
    'Btenletters',
    'é',
    '\u0301',
    'ſ',
    '¹',
    '悟',
    '空',
    'צה',
    'ל',
  ],
  ...[
    ' ',
    ' ',
    ',',
    '.',
    ':',
    '"',
    '_',
    '*',
    '(',
    '?',
    '\n',
    '\r\n',
    '\t',
    '-',
    '-\n',
    '- \n ',
    '\u00ad',
    '¬',
    '·',
    "'",
    '’',
    '—',
    '\u200c',
  ],
];

it('numbers the tokens that the token rules give', () => {
  const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, fc.constantFrom('en', 'fr', 'ca'), (once, language) => {
      const bytes = Buffer.from(once + once);
      const expected: unknown[] = [];
      forEachToken(bytes, 0, bytes.length, language, (word, length, start, end) =>
        expected.push([Buffer.from(word.subarray(0, length)).toString(), start, end]),
      );
      const { table, ids, starts, ends } = numberTokens(bytes, language);
      expect([...ids].map((id, i) => [wordAt(table.unsorted(), id), starts[i], ends[i]])).toEqual(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
