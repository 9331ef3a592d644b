import { isUtf8 } from 'node:buffer';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { extract } from './extract/extract';
import { Extraction } from './extract/extraction';
import { limitsFor } from './limits';
import { prepareText } from './prepare-text';
import { Refused } from './refusal';
import { docx, epub, pdf, zip } from './testing/files';
import { attempt } from './testing/read';

describe('preparing a text', () => {
  it('reads only the ends and a few samples of a huge file that is known to be UTF-8', async () => {
    let bytesRead = 0;
    const read = (start: number, end: number) => {
      bytesRead += end - start;
      return Promise.resolve(Buffer.alloc(end - start, 'it was the owl of a barn '));
    };
    const prepared = await prepareText({ size: 50e9, read }, { folder: 'unused', utf8: true });
    expect(prepared).toMatchObject({ value: { file: undefined, start: 0, end: 50e9, language: 'en' } });
    expect(bytesRead).toBeLessThan(200_000);
  });

  it('does not blame the file when its source fails', async () => {
    const source = { size: 10, read: () => Promise.reject(new Error('The store is away.')) };
    await expect(prepareText(source, { folder: 'unused' })).rejects.toThrow('The store is away.');
  });

  it('gives any bytes a text or a coded refusal', async () => {
    const opening = fc.constantFrom(
      '',
      '\xff\xfe',
      '\xfe\xff',
      '\xef\xbb\xbf',
      '\xff\xfe\0\0',
      'a\0',
      '\x1b$B',
      'words ',
    );
    const rest = fc.oneof(fc.uint8Array({ maxLength: 60 }), fc.uint8Array({ min: 0x80, maxLength: 60 }));
    const property = fc.asyncProperty(opening, rest, async (start, bytes) => {
      const result = await attempt(Buffer.concat([Buffer.from(start, 'latin1'), bytes]));
      if (result.ok) expect(0 <= result.value.start && result.value.start <= result.value.end).toBe(true);
      else expect(result.error.code).toBe('unsupported-format');
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });

  it('gives any damaged document UTF-8 or a coded refusal', async () => {
    const documents = [
      zip({ 'a.txt': 'owls', 'b.html': '<p>hunt</p>' }, { stored: true }),
      gzipSync('# Owls\n\n[hunt](a.md)'),
      epub({ 'a.xhtml': '<p>owls</p>' }),
      docx('<w:p><w:t>owls</w:t></w:p>'),
      pdf([['owls', 'hunt']]),
      Buffer.from('<html><script>a</script><p>owls &amp; <b>mice</b></p>'),
    ];
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const folder = mkdtempSync(join(tmpdir(), 'wordmill-formats-'));
    const property = fc.asyncProperty(fc.constantFrom(...documents), damage, async (document, changes) => {
      const bytes = Buffer.from(document);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const job = new Extraction({ path: '', folder, limits: limitsFor(bytes.length) });
      const outcome = await extract(await job.write(bytes), job, 0).catch((error: unknown) => error);
      if (!(outcome instanceof Refused)) expect(isUtf8(readFileSync((outcome as { file: string }).file))).toBe(true);
    });
    await fc.assert(property, { seed: 4, numRuns: 250 }).finally(() => rmSync(folder, { recursive: true }));
  });
});
