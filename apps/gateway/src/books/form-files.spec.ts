import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { readFormFiles } from './form-files';

const content = fc
  .array(fc.constantFrom('\r\n', '--', '\r\n--bound', 'é', 'x'.repeat(20_000)), { maxLength: 5 })
  .map((pieces) => pieces.join(''));
const files = fc.array(fc.record({ content, isRead: fc.boolean() }), { maxLength: 30, size: 'max' });

it('gives the files of a form in order, however it arrives and whichever are left unread', async () => {
  const property = fc.asyncProperty(files, fc.integer({ min: 500, max: 70_000 }), async (sent, size) => {
    const head = (i: number) => `--boundary\r\nContent-Disposition: form-data; name="f"; filename="${i}"\r\n\r\n`;
    const body = Buffer.from(`${sent.map((file, i) => `${head(i)}${file.content}\r\n`).join('')}--boundary--\r\n`);
    const pieces = Array.from({ length: Math.ceil(body.length / size) }, (_, i) =>
      body.subarray(i * size, (i + 1) * size),
    );

    const seen: { name: string; content?: string }[] = [];
    await readFormFiles('multipart/form-data; boundary=boundary', Readable.from(pieces), (name) => {
      const place = seen.push({ name }) - 1;
      return async (file) => {
        if (sent[place]!.isRead) seen[place]!.content = await text(file);
      };
    });
    expect(seen).toEqual(sent.map((file, i) => ({ name: String(i), content: file.isRead ? file.content : undefined })));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
