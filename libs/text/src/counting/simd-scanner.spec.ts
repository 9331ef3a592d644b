import fc from 'fast-check';
import { readable } from '../testing/analyse';
import { anyLanguage, mixedText, realText } from '../testing/texts';
import { analysisOf } from './analysis';
import { PlainScanner, type Scanner } from './scanner';
import { fastestScanner, SimdScanner } from './simd-scanner';
import { Tally } from './tally';

function analyseWith(scanner: Scanner, text: string) {
  const bytes = new TextEncoder().encode(text);
  const chunk = { bytes, from: 0, to: bytes.length, offset: 0 };
  const tally = new Tally();
  tally.add(chunk, scanner.scan(chunk));
  return readable(analysisOf(tally, scanner.finish()));
}

function expectAgreement(text: string, language?: string) {
  expect(analyseWith(new SimdScanner(language), text)).toEqual(analyseWith(new PlainScanner(language), text));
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
        for (const word of ['govern-\r\n  ment', 'col·lega', 'תנ"ך', '朝、庭に出てから新\r\n聞']) {
          expectAgreement(' '.repeat(start) + word);
        }
      }
    }
  });

  it('is the one in use, unless WebAssembly cannot start, which it says once', () => {
    // The first scanner takes the spare instance, so the second has to make one.
    expect(fastestScanner(undefined)).toBeInstanceOf(SimdScanner);
    jest.spyOn(WebAssembly, 'Instance').mockImplementation(() => {
      throw new RangeError('Out of memory');
    });
    const warn = jest.spyOn(process, 'emitWarning').mockImplementation();
    expect(fastestScanner(undefined)).toBeInstanceOf(PlainScanner);
    fastestScanner(undefined);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('Out of memory'), { code: 'no-wasm' }]]);
  });
});
