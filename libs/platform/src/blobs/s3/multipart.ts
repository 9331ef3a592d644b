import { Problem } from '@wordmill/contracts';
import { awaitedLater } from '../awaited-later';
import type { Bucket, S3Request } from './bucket';

/** S3 wants at least 5 MiB in every part but the last, and some servers want them all of one size. */
export const PART_BYTES = 8 * 2 ** 20;
const MOST_PARTS = 10_000;
const COPY_PART_BYTES = 8 * PART_BYTES;
const COPIES_AT_ONCE = 4;

/** Sends one part, and gives its ETag. */
type SendPart = (number: number, content: Pick<S3Request, 'body' | 'headers'>) => Promise<string>;

/** Cuts a stream into parts of `PART_BYTES` without copying it. The last is shorter, and may be empty. */
export async function* partsOf(pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array[]> {
  let part: Uint8Array[] = [];
  let room = PART_BYTES;
  for await (let piece of pieces) {
    while (piece.length >= room) {
      yield [...part, piece.subarray(0, room)];
      [piece, part, room] = [piece.subarray(room), [], PART_BYTES];
    }
    if (piece.length > 0) part.push(piece);
    room -= piece.length;
  }
  yield part;
}

/** Makes an object of the parts that `fill` sends, whole or not at all. */
async function assemble(bucket: Bucket, key: string, fill: (send: SendPart) => Promise<string[]>): Promise<void> {
  const uploadId = (await bucket.ask({ method: 'POST', key, query: { uploads: '' } })).text('UploadId');
  try {
    const tags = await fill(async (number, content) => {
      const request = { method: 'PUT', key, query: { partNumber: String(number), uploadId }, ...content } as const;
      return content.body ? (await bucket.send(request)).headers.etag! : (await bucket.ask(request)).text('ETag');
    });
    const parts = tags.map((tag, i) => `<Part><PartNumber>${i + 1}</PartNumber><ETag>${tag}</ETag></Part>`);
    const body = [Buffer.from(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`)];
    await bucket.send({ method: 'POST', key, query: { uploadId }, headers: { 'content-type': 'text/xml' }, body });
  } catch (error) {
    await bucket.send({ method: 'DELETE', key, query: { uploadId } }).catch(() => undefined);
    throw error;
  }
}

/** Uploads an object, each part while the next is being received. */
export function uploadParts(
  bucket: Bucket,
  key: string,
  first: Uint8Array[],
  rest: AsyncIterable<Uint8Array[]>,
): Promise<void> {
  return assemble(bucket, key, async (send) => {
    const tags: string[] = [];
    const begin = (body: Uint8Array[]): Promise<string> => awaitedLater(send(tags.length + 1, { body }));
    let sending = begin(first);
    try {
      for await (const body of rest) {
        if (body.length === 0) continue;
        if (tags.push(await sending) === MOST_PARTS) {
          throw new Problem('too-large', `A file in S3 may have ${MOST_PARTS * PART_BYTES} bytes.`);
        }
        sending = begin(body);
      }
    } catch (error) {
      // A part that arrived after the upload was aborted would be kept.
      await sending.catch(() => undefined);
      throw error;
    }
    return [...tags, await sending];
  });
}

/** Copies an object inside the server. In parts, since one request may copy 5 GB at most. */
export function copyParts(bucket: Bucket, from: string, to: string, size: number): Promise<void> {
  return assemble(bucket, to, async (send) => {
    const tags = Array<string>(Math.ceil(size / COPY_PART_BYTES)).fill('');
    const places = tags.keys();
    const copySome = async (): Promise<void> => {
      for (const i of places) {
        const range = `bytes=${i * COPY_PART_BYTES}-${Math.min(size, (i + 1) * COPY_PART_BYTES) - 1}`;
        const headers = { 'x-amz-copy-source': bucket.pathOf(from), 'x-amz-copy-source-range': range };
        tags[i] = await send(i + 1, { headers });
      }
    };
    await Promise.all(Array.from({ length: COPIES_AT_ONCE }, copySome));
    return tags;
  });
}
