import fc from 'fast-check';
import { byteStepper, layoutOf } from './byte-stepper';
import { decode, encode } from './step';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const key = fc.integer({ min: 0, max: 25 });
const text = fc.string({ unit: fc.constantFrom(...Array.from('azmAZ`{@[ .\néš愀🐋')) });

function oracle(message: string, steps: number, uppercase: boolean) {
  const move = (character: string, letters: string) =>
    letters.includes(character) ? letters[(letters.indexOf(character) + steps) % 26]! : character;
  return [...message].map((each) => move(move(each, ALPHABET), uppercase ? ALPHABET.toUpperCase() : '')).join('');
}

describe('the step cipher', () => {
  it('wraps from z to a, and leaves all but the small letters alone', () => {
    expect(encode('xyz ABC é 12!', 3)).toBe('abc ABC é 12!');
  });

  it('agrees with stepping along the alphabet, and decoding undoes it', () => {
    fc.assert(
      fc.property(text, key, fc.boolean(), (message, steps, uppercase) => {
        const encoded = encode(message, steps, { uppercase });
        expect(encoded).toBe(oracle(message, steps, uppercase));
        expect(decode(encoded, steps, { uppercase })).toBe(message);
      }),
      { seed: 1 },
    );
  });

  it.each([26, -1, 0.5, NaN])('has no key %p', (steps) => {
    expect(() => encode('a', steps)).toThrow(RangeError);
    expect(() => decode('a', steps)).toThrow(RangeError);
  });

  it.each([
    ['UTF-8', (message: string) => Buffer.from(message)],
    ['UTF-16LE', (message: string) => Buffer.from(`\uFEFF${message}`, 'utf16le')],
    ['UTF-16BE', (message: string) => Buffer.from(`\uFEFF${message}`, 'utf16le').swap16()],
  ])('steps the bytes of %s as it steps the text', (_, bytesOf) => {
    fc.assert(
      fc.property(text, key, fc.boolean(), (message, steps, uppercase) => {
        const bytes = new Uint8Array(bytesOf(message));
        byteStepper(steps, layoutOf(bytes), { uppercase })(bytes);
        expect([...bytes]).toEqual([...bytesOf(oracle(message, steps, uppercase))]);
      }),
      { seed: 2, numRuns: 30 },
    );
  });
});
