import fc from 'fast-check';
import { csvHeader, csvRows } from './csv';

describe('CSV', () => {
  it('starts with a byte-order mark, so that a spreadsheet shows accents', () => {
    expect(csvHeader(['word', 'count']) + csvRows([['café', 2]])).toBe('\uFEFFword,count\ncafé,2\n');
  });

  it('quotes commas, quotation marks and line breaks', () => {
    expect(csvRows([['a,b', 'say "no"', 'one\ntwo', null]])).toBe('"a,b","say ""no""","one\ntwo",\n');
  });

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '＝1'])('defuses the text %j', (text) => {
    expect(csvRows([[text]])).toBe(`'${text}\n`);
  });

  it('leaves negative numbers as numbers', () => {
    expect(csvRows([[-1.5]])).toBe('-1.5\n');
  });

  it('starts no cell with a formula, whichever separator the spreadsheet expects', () => {
    const text = fc.string({ unit: fc.constantFrom(...Array.from('=+-@;\t\r\n" a')) });
    fc.assert(
      fc.property(fc.array(text, { minLength: 1 }), (row) => {
        expect(csvRows([row])).not.toMatch(/(^|[,;\t\r\n])[" ]*[=+\-@]/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
