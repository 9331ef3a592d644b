import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesSource, countRange, PartMerger } from '@wordmill/text';
import { read } from './testing/read';

jest.mock('./extract/child-process', () => jest.requireActual('./testing/in-process'));

// Small files, each after a fault met in a real one. The values that they expect are model-labelled.
const CASES = readFileSync(join(__dirname, 'testing/file-cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe('a file that is easily misread', () => {
  it.each(CASES)('$name: $why', async ({ text, base64, query, expect: { counts = {}, ...stats } }) => {
    const book = await read(text ?? Buffer.from(base64, 'base64'), Object.fromEntries(new URLSearchParams(query)));
    const source = bytesSource(Buffer.from(book.text));
    const counted = new PartMerger();
    const part = await countRange(source, source, book.language);
    expect(part.ok && counted.add(part.value)).toMatchObject({ ok: true });
    const found = Object.fromEntries(Object.keys(counts).map((word) => [word, counted.countOf(word)]));
    expect({ ...counted.stats(), counts: found }).toMatchObject({ ...stats, counts });
  });
});
