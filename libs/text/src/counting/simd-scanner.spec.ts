import fc from 'fast-check';
import { readable } from '../testing/analyse';
import { anyLanguage, mixedText, realText } from '../testing/texts';
import { WordTable } from '../vocabulary/word-table';
import { analysisOf } from './analysis';
import { PlainScanner } from './scanner';
import { fastestScanner, SimdScanner } from './simd-scanner';

function analyseWith(Kind: typeof PlainScanner | typeof SimdScanner, text: string, language?: string) {
  const bytes = new TextEncoder().encode(text);
  const table = new WordTable();
  const scanner = new Kind(language, table, bytes.length);
  const totals = scanner.scan({ bytes, from: 0, to: bytes.length, offset: 0 });
  scanner.finish();
  return readable(analysisOf(totals, table));
}

function expectAgreement(text: string, language?: string) {
  const [fast, plain] = [SimdScanner, PlainScanner].map((Kind) => analyseWith(Kind, text, language));
  // Comparing as JSON first is many times quicker.
  if (JSON.stringify(fast) !== JSON.stringify(plain)) expect(fast).toEqual(plain);
}

describe('the SIMD scanner', () => {
  afterEach(() => jest.restoreAllMocks());

  it('agrees with the plain one on any text', () => {
    fc.assert(fc.property(mixedText, anyLanguage, expectAgreement), { seed: 2, numRuns: 500 });
  });

  it('agrees with the plain one on a novel', () => expectAgreement(realText(30)));

  it('agrees with the plain one on every character of the basic plane', () => {
    const characters = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));
    expectAgreement(characters.map((character) => `ab${character}Cd `).join(''));
  });

  it('sees a wide space or stop that lies across the edge of a block or a slice', () => {
    for (const edge of [64, 4096]) {
      for (let start = edge - 3; start <= edge; start++) {
        for (const sign of ['\u00a0', '\u3000', '。']) expectAgreement(`${'a'.repeat(start)}${sign}b`);
      }
    }
  });

  it('sees a word that goes on over such an edge', () => {
    for (const edge of [64, 4096]) {
      for (let start = edge - 36; start <= edge; start++) {
        for (const word of [
          "'tis can't''ve dogs'",
          'govern-\r\n  ment',
          'col·lega',
          'תנ"ך',
          '朝、庭に出てから新\r\n聞',
        ]) {
          expectAgreement(' '.repeat(start) + word);
        }
      }
    }
  });

  it('takes a letter before a blank line for the marker of an item, as the plain one does', () => {
    expectAgreement('Choose: a. \n\nThen go.');
  });

  it('counts more distinct words than its tables hold at once', () => {
    const words = Array.from({ length: 20_000 }, (_, i) => i.toString(36));
    expectAgreement([...words, ...words.map((word) => `${word}é`), ...words].join(' '));
  });

  it('is the one in use, unless WebAssembly cannot start, which it says once', () => {
    // The first scanner takes the spare instance, so the second has to make one.
    expect(fastestScanner(undefined, new WordTable(), 0)).toBeInstanceOf(SimdScanner);
    jest.spyOn(WebAssembly, 'Instance').mockImplementation(() => {
      throw new RangeError('Out of memory');
    });
    const warn = jest.spyOn(process, 'emitWarning').mockImplementation();
    expect(fastestScanner(undefined, new WordTable(), 0)).toBeInstanceOf(PlainScanner);
    fastestScanner(undefined, new WordTable(), 0);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('Out of memory'), { code: 'no-wasm' }]]);
  });
});
