import fc from 'fast-check';
import { bookOf, prose, sectionSizes, valueOf } from '../testing/books';
import { decodeSections, encodeSection } from './index-file';

async function indexOf(text, sectionBytes = 1000) {
  const sections: any[] = [];
  for await (const section of bookOf(text, { sectionBytes }).sections()) sections.push(section);
  return { sections, file: Buffer.concat(sections.map(encodeSection)) };
}

describe('an index file', () => {
  it('gives back the sections that were written', () =>
    fc.assert(
      fc.asyncProperty(prose, sectionSizes, async (text, size) => {
        const { sections, file } = await indexOf(text, size);
        expect([...decodeSections(file)].map(valueOf)).toEqual(sections);
      }),
      { seed: 1, numRuns: 30 },
    ));

  it('is refused when a newer release wrote it', async () => {
    const { file } = await indexOf('Some words.');
    file.writeDoubleLE(2, 0);
    expect([...decodeSections(file)]).toMatchObject([{ error: { code: 'newer-format' } }]);
  });

  it('gives sections or a coded error, however it is damaged', async () => {
    const { file } = await indexOf('Some words. And some more words.');
    fc.assert(
      fc.property(fc.nat(file.length - 1), fc.nat(255), fc.nat(3), (at, byte, cut) => {
        const [first] = decodeSections(
          Uint8Array.from(file)
            .fill(byte, at, at + 1)
            .subarray(0, file.length - cut),
        );
        if (first!.ok) expect(first.value.ids.every((id) => id < first.value.words.length)).toBe(true);
        else expect(first!.error.code).toMatch(/^(damaged-data|newer-format)$/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
