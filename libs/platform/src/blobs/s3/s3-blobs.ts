import { createHash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { type BucketLocationConstraint, type CompletedPart, paginateListObjectsV2, type S3 } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { BlobRef } from '@wordmill/contracts';
import { Problem } from '@wordmill/contracts/problem';
import { type BlobEntry, Blobs, type ByteRange, MissingBlobError } from '../blobs';
import { hashAt, placeOf, STORES, UNFINISHED } from '../layout';
import { DEFAULT_REGION, parseS3Url, type S3Address } from './address';
import { clientFor, problemOf, statusOf } from './client';

const PIECE_BYTES = 4 * 2 ** 20;
/** S3 wants at least 5 MiB in every part but the last, and takes 10,000 parts. */
const PART_BYTES = 8 * 2 ** 20;
const MOST_BYTES = 10_000 * PART_BYTES;
const COPY_PART_BYTES = 8 * PART_BYTES;
const COPIES_AT_ONCE = 4;
/** S3 tells when an upload began, not whether it is still going on, so one is given this long. */
const LONGEST_UPLOAD_MS = 24 * 3600_000;

/** A listing may give milliseconds where a header cannot, and the sweep compares the two. */
const wholeSeconds = (date?: Date): number => Math.floor(Number(date) / 1000) * 1000;

/** Blobs in a bucket, laid out as in a folder. Processes need share no disk. */
export class S3Blobs extends Blobs {
  private readonly address: S3Address;
  private readonly s3: S3;
  private hasBucket = false;
  private hasWarned = false;

  constructor(
    url: string,
    private readonly warn: (message: string) => void = () => undefined,
  ) {
    super();
    this.address = parseS3Url(url);
    this.s3 = clientFor(this.address);
  }

  async put(content: Uint8Array | AsyncIterable<Uint8Array>): Promise<BlobRef> {
    const digest = createHash('sha256');
    let size = 0;
    let contentError: { error: unknown } | undefined;
    async function* hashed(): AsyncGenerator<Uint8Array> {
      try {
        for await (const piece of ArrayBuffer.isView(content) ? [content] : content) {
          if ((size += piece.length) > MOST_BYTES) {
            throw new Problem('too-large', `A file in S3 may have ${MOST_BYTES} bytes.`);
          }
          digest.update(piece);
          yield piece;
        }
      } catch (error) {
        contentError = { error };
        throw error;
      }
    }
    const pieces = hashed();
    const head: Uint8Array[] = [];
    for (let next; size < PART_BYTES && !(next = await pieces.next()).done;) head.push(next.value);
    async function* all(): AsyncGenerator<Uint8Array> {
      yield* head.splice(0);
      yield* pieces;
    }

    if (size < PART_BYTES) {
      const hash = digest.digest('hex');
      await this.write(placeOf(hash), Buffer.concat(head));
      return { hash, size };
    }
    // Its name is known only at its end, and S3 cannot rename.
    const draft = `${UNFINISHED}/${randomUUID()}`;
    try {
      await this.makeBucket();
      const params = { ...this.at(draft), Body: Readable.from(all(), { objectMode: false }) };
      await new Upload({ client: this.s3, params, partSize: PART_BYTES, queueSize: 2 }).done();
      const hash = digest.digest('hex');
      await this.copy(draft, placeOf(hash), size);
      return { hash, size };
    } catch (error) {
      throw contentError ? contentError.error : problemOf(error, this.address);
    } finally {
      void pieces.return(undefined);
      await this.delete(draft).catch(() => undefined);
    }
  }

  async read(hash: string, { start, end }: ByteRange): Promise<Buffer> {
    // S3 has no empty range.
    const Range = `bytes=${start}-${Number.isFinite(end) ? Math.max(start, end - 1) : ''}`;
    const answer = await this.s3.getObject({ ...this.at(placeOf(hash)), Range }).catch((error: unknown) => {
      if (statusOf(error) === 416) return undefined;
      throw statusOf(error) === 404 ? new MissingBlobError(hash) : problemOf(error, this.address);
    });
    if (!answer || end <= start) return Buffer.alloc(0);
    const body = answer.Body as unknown as Buffer;
    return answer.$metadata.httpStatusCode === 206 ? body : body.subarray(start, end);
  }

  async *stream(hash: string, { start, end }: ByteRange = { start: 0, end: Infinity }): AsyncGenerator<Buffer> {
    for (let at = start, isFull = true; isFull; at += PIECE_BYTES) {
      const piece = await this.read(hash, { start: at, end: Math.min(end, at + PIECE_BYTES) });
      if (piece.length > 0) yield piece;
      isFull = piece.length === PIECE_BYTES;
    }
  }

  async stat(hash: string): Promise<BlobEntry | undefined> {
    const head = await this.s3.headObject(this.at(placeOf(hash))).catch(this.unlessMissing);
    return head && { hash, size: head.ContentLength!, writtenAt: wholeSeconds(head.LastModified) };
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
    await this.abortUploads(oldest).catch((error: unknown) => {
      if (statusOf(error) !== 403) return this.unlessMissing(error);
      if (!this.hasWarned) {
        this.warn(
          "The bucket's policy denies listing or aborting multipart uploads, so the parts of broken uploads stay. " +
            'Allow s3:ListBucketMultipartUploads and s3:AbortMultipartUpload, or add a lifecycle rule that aborts them.',
        );
      }
      this.hasWarned = true;
    });
  }

  async enrolled(): Promise<string[]> {
    const known: string[] = [];
    for await (const { key } of this.objects(`${STORES}/`)) known.push(key.slice(STORES.length + 1));
    return known;
  }

  markEnrolled(storeId: string, isEnrolled: boolean): Promise<void> {
    return isEnrolled ? this.write(`${STORES}/${storeId}`, Buffer.alloc(0)) : this.delete(`${STORES}/${storeId}`);
  }

  localPath(): undefined {
    return undefined;
  }

  private at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.address.bucket, Key: this.address.prefix + key };
  }

  /** A bucket that has not been made yet holds nothing. */
  private readonly unlessMissing = (error: unknown): undefined => {
    if (statusOf(error) !== 404) throw problemOf(error, this.address);
  };

  /** Whether it worked shows in the write that follows: another replica may be first, or the keys may not allow it. */
  private async makeBucket(): Promise<void> {
    if (this.hasBucket) return;
    const { bucket: Bucket, region } = this.address;
    const place = { CreateBucketConfiguration: { LocationConstraint: region as BucketLocationConstraint } };
    await this.s3.headBucket({ Bucket }).catch(async (error: unknown) => {
      if (statusOf(error) === undefined) throw error;
      if (statusOf(error) !== 404) return;
      await this.s3.createBucket({ Bucket, ...(region !== DEFAULT_REGION && place) }).catch(() => undefined);
    });
  }

  private async write(key: string, Body: Buffer): Promise<void> {
    try {
      await this.makeBucket();
      await this.s3.putObject({ ...this.at(key), Body });
      this.hasBucket = true;
    } catch (error) {
      this.hasBucket = false;
      throw problemOf(error, this.address);
    }
  }

  /** Copies inside the server. In parts, since one request may copy 5 GB at most. */
  private async copy(from: string, to: string, size: number): Promise<void> {
    const upload = { ...this.at(to), UploadId: (await this.s3.createMultipartUpload(this.at(to))).UploadId };
    const CopySource = `/${this.address.bucket}/${this.at(from).Key}`;
    const Parts = Array<CompletedPart>(Math.ceil(size / COPY_PART_BYTES)).fill({});
    const places = Parts.keys();
    const copySome = async (): Promise<void> => {
      for (const i of places) {
        const CopySourceRange = `bytes=${i * COPY_PART_BYTES}-${Math.min(size, (i + 1) * COPY_PART_BYTES) - 1}`;
        const part = await this.s3.uploadPartCopy({ ...upload, CopySource, CopySourceRange, PartNumber: i + 1 });
        Parts[i] = { PartNumber: i + 1, ETag: part.CopyPartResult?.ETag };
      }
    };
    try {
      await Promise.all(Array.from({ length: COPIES_AT_ONCE }, copySome));
      await this.s3.completeMultipartUpload({ ...upload, MultipartUpload: { Parts } });
    } catch (error) {
      await this.s3.abortMultipartUpload(upload).catch(() => undefined);
      throw error;
    }
  }

  /** One page of them; the next sweep takes the next. */
  private async abortUploads(oldest: number): Promise<void> {
    const { bucket: Bucket, prefix: Prefix } = this.address;
    const { Uploads = [] } = await this.s3.listMultipartUploads({ Bucket, Prefix });
    for (const { Key = '', UploadId, Initiated } of Uploads) {
      const [key, upload] = [Key.slice(Prefix.length), { Bucket, Key, UploadId }];
      if (!key.startsWith(`${UNFINISHED}/`) && !hashAt(key)) continue;
      // SeaweedFS dates the parts, but not the upload.
      const began = Initiated ?? (await this.s3.listParts(upload)).Parts?.[0]?.LastModified;
      if (wholeSeconds(began) < oldest) await this.s3.abortMultipartUpload(upload);
    }
  }

  private async delete(key: string): Promise<void> {
    await this.s3.deleteObject(this.at(key)).catch(this.unlessMissing);
  }

  private async *objects(folder: string): AsyncGenerator<{ key: string; size: number; writtenAt: number }> {
    const { bucket: Bucket, prefix } = this.address;
    try {
      for await (const page of paginateListObjectsV2({ client: this.s3 }, { Bucket, Prefix: prefix + folder })) {
        for (const { Key = '', Size = 0, LastModified } of page.Contents ?? []) {
          yield { key: Key.slice(prefix.length), size: Size, writtenAt: wholeSeconds(LastModified) };
        }
      }
    } catch (error) {
      this.unlessMissing(error);
    }
  }
}
