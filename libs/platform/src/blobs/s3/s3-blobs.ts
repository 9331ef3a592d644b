import { createHash, randomUUID } from 'node:crypto';
import type { BlobRef } from '@wordmill/contracts';
import { type BlobEntry, Blobs, type ByteRange, MissingBlobError } from '../blobs';
import { hashAt, placeOf, STORES, UNFINISHED } from '../layout';
import { parseS3Url } from './address';
import { Bucket, sizeOf } from './bucket';
import { copyParts, PART_BYTES, partsOf, uploadParts } from './multipart';
import type { Xml } from './xml';

const PIECE_BYTES = 4 * 2 ** 20;
/** S3 tells when an upload began, not whether it is still going on, so one is given this long. */
const LONGEST_UPLOAD_MS = 24 * 3600_000;

/** A listing may give milliseconds where a header cannot, and the sweep compares the two. */
const wholeSeconds = (date = ''): number => Math.floor(Date.parse(date) / 1000) * 1000;

/** Blobs in a bucket, laid out as in a folder. Processes need share no disk. */
export class S3Blobs extends Blobs {
  private readonly bucket: Bucket;
  private readonly prefix: string;

  constructor(url: string) {
    super();
    this.bucket = new Bucket(parseS3Url(url));
    this.prefix = this.bucket.address.prefix;
  }

  async put(content: Uint8Array | AsyncIterable<Uint8Array>): Promise<BlobRef> {
    const digest = createHash('sha256');
    let size = 0;
    async function* hashed(): AsyncGenerator<Uint8Array> {
      for await (const piece of ArrayBuffer.isView(content) ? [content] : content) {
        digest.update(piece);
        size += piece.length;
        yield piece;
      }
    }
    const parts = partsOf(hashed());
    const first = (await parts.next()).value as Uint8Array[];
    if (sizeOf(first) < PART_BYTES) {
      const hash = digest.digest('hex');
      const headers = { 'x-amz-content-sha256': hash };
      await this.bucket.send({ method: 'PUT', key: placeOf(hash), headers, body: first });
      return { hash, size };
    }

    // Its name is known only at its end, and S3 cannot rename.
    const draft = `${UNFINISHED}/${randomUUID()}`;
    try {
      await uploadParts(this.bucket, draft, first, parts);
      const hash = digest.digest('hex');
      await copyParts(this.bucket, draft, placeOf(hash), size);
      return { hash, size };
    } finally {
      await parts.return(undefined);
      await this.delete(draft).catch(() => undefined);
    }
  }

  async read(hash: string, { start, end }: ByteRange): Promise<Buffer> {
    // S3 has no empty range.
    const last = Number.isFinite(end) ? Math.max(start, end - 1) : '';
    const headers = { range: `bytes=${start}-${last}` };
    const { status, body } = await this.bucket.send({ method: 'GET', key: placeOf(hash), headers, accept: [404, 416] });
    if (status === 404) throw new MissingBlobError(hash);
    if (status === 416 || end <= start) return Buffer.alloc(0);
    return status === 206 ? body : body.subarray(start, end);
  }

  async *stream(hash: string, { start, end }: ByteRange = { start: 0, end: Infinity }): AsyncGenerator<Buffer> {
    for (let at = start, isFull = true; isFull; at += PIECE_BYTES) {
      const piece = await this.read(hash, { start: at, end: Math.min(end, at + PIECE_BYTES) });
      if (piece.length > 0) yield piece;
      isFull = piece.length === PIECE_BYTES;
    }
  }

  async stat(hash: string): Promise<BlobEntry | undefined> {
    const { status, headers } = await this.bucket.send({ method: 'HEAD', key: placeOf(hash), accept: [404] });
    if (status === 404) return undefined;
    return { hash, size: Number(headers['content-length']), writtenAt: wholeSeconds(headers['last-modified']) };
  }

  async *list(): AsyncGenerator<BlobEntry> {
    for await (const { key, size, writtenAt } of this.objects('')) {
      const hash = hashAt(key);
      if (hash) yield { hash, size, writtenAt };
    }
  }

  remove(hash: string): Promise<void> {
    return this.delete(placeOf(hash));
  }

  async removeUnfinished(before: number): Promise<void> {
    const oldest = before - LONGEST_UPLOAD_MS;
    for await (const { key, writtenAt } of this.objects(`${UNFINISHED}/`)) {
      if (writtenAt < oldest) await this.delete(key);
    }
    // One page of them; the next sweep takes the next.
    for (const upload of (await this.page({ uploads: '', prefix: this.prefix })).all('Upload')) {
      const key = this.keyOf(upload);
      if (!key.startsWith(`${UNFINISHED}/`) && !hashAt(key)) continue;
      const about = { key, query: { uploadId: upload.text('UploadId') }, accept: [404] };
      // SeaweedFS dates the parts, but not the upload.
      const began =
        upload.text('Initiated') || (await this.bucket.ask({ method: 'GET', ...about })).text('LastModified');
      if (wholeSeconds(began) < oldest) await this.bucket.send({ method: 'DELETE', ...about });
    }
  }

  async enrol(storeId: string): Promise<string[]> {
    const known: string[] = [];
    for await (const { key } of this.objects(`${STORES}/`)) known.push(key.slice(STORES.length + 1));
    if (known.includes(storeId)) return known;
    await this.bucket.send({ method: 'PUT', key: `${STORES}/${storeId}` });
    return [...known, storeId];
  }

  localPath(): undefined {
    return undefined;
  }

  private async delete(key: string): Promise<void> {
    await this.bucket.send({ method: 'DELETE', key, accept: [404] });
  }

  private async *objects(folder: string): AsyncGenerator<{ key: string; size: number; writtenAt: number }> {
    let token = '';
    do {
      const query = { 'list-type': '2', prefix: this.prefix + folder, ...(token && { 'continuation-token': token }) };
      const page = await this.page(query);
      for (const entry of page.all('Contents')) {
        const writtenAt = wholeSeconds(entry.text('LastModified'));
        yield { key: this.keyOf(entry), size: Number(entry.text('Size')), writtenAt };
      }
      token = page.text('IsTruncated') === 'true' ? page.text('NextContinuationToken') : '';
    } while (token);
  }

  /** A bucket that has not been made yet lists nothing. */
  private page(query: Record<string, string>): Promise<Xml> {
    return this.bucket.ask({ method: 'GET', query, accept: [404] });
  }

  private keyOf(entry: Xml): string {
    return entry.text('Key').slice(this.prefix.length);
  }
}
