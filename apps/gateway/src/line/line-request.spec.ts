import fc from 'fast-check';
import { keyOfLine, parseLine } from './line-request';
import { LineSplitter } from './line-splitter';

describe('a line', () => {
  it.each(['Qa.txt,b.txt,hello', 'Q,a.txt,b.txt,hello', 'Qa.txt,b.txt,hello\r', 'Q a.txt, b.txt, hello '])(
    '%j is a query of two books',
    (line) => {
      expect(parseLine(line)).toEqual({ ok: true, value: { kind: 'query', books: ['a.txt', 'b.txt'], word: 'hello' } });
    },
  );

  it.each(['C', 'q', ',', '𐐀'])('that begins with %s is a challenge', (operation) => {
    expect(parseLine(`${operation}a.txt,hi`)).toMatchObject({ value: { kind: 'challenge', books: ['a.txt'] } });
  });

  it.each(['', 'Q', 'Qhello', 'Q,hello', 'Qa.txt,', 'Qa.txt,,hello'])('%j lacks a book or a word', (line) => {
    expect(parseLine(line)).toMatchObject({ ok: false, error: { code: 'malformed-request' } });
  });

  it('gives a key only after AUTH and a space', () => {
    const lines = ['AUTH two words\r', 'AUTH', 'AUTHORS.txt,hello'];
    expect(lines.map(keyOfLine)).toEqual(['two words', '', undefined]);
  });

  it('of any bytes, in any pieces, is what it would be in one, and is a request or a coded refusal', () => {
    const piece = fc.oneof(
      fc.uint8Array(),
      fc.constantFrom(...Array.from('\n,Qé')).map((text) => Buffer.from(text)),
    );
    const linesOf = (pieces) => {
      const splitter = new LineSplitter(100);
      return [...pieces.flatMap((bytes) => [...splitter.push(bytes)]), splitter.take()];
    };
    const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const whole = Buffer.concat(pieces);
      const lines = linesOf([whole]);
      expect(linesOf([...whole].map((byte) => Uint8Array.of(byte)))).toEqual(lines);
      expect(lines.join('\n').length).toBeLessThanOrEqual(100);
      for (const parsed of lines.map(parseLine)) expect(parsed.ok ? parsed.value.word : parsed.error.code).toBeTruthy();
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
