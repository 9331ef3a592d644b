import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { canTestS3, freePort, PrivateS3 } from '@wordmill/stack';
import { temporaryFolders } from '../../testing/surroundings';
import { blobsContract } from '../blobs.contract';
import { parseS3Url } from './address';
import { Bucket } from './bucket';
import { S3Blobs } from './s3-blobs';

const newFolder = temporaryFolders();

describe('S3_URL', () => {
  it('gives the keys, the bucket, the prefix and the region', () => {
    expect(parseS3Url('https://KEY:se%2Fc+ret@s3.example.com/books/a/b/?region=eu-west-1')).toMatchObject({
      bucket: 'books',
      prefix: 'a/b/',
      region: 'eu-west-1',
      credentials: { accessKeyId: 'KEY', secretAccessKey: 'se/c+ret' },
    });
  });

  it.each([
    ['http://localhost/books', 'needs an access key'],
    ['http://key:hush@localhost', 'names no bucket'],
    ['http://key:hush%@localhost/books', '%25'],
    ['http://key:hush@localhost/my books', 'may hold letters'],
  ])('is refused as %s, without its secret', (url, fault) => {
    expect(() => parseS3Url(url)).toThrow(fault);
    expect(() => parseS3Url(url)).not.toThrow('hush');
  });
});

(canTestS3() ? describe : describe.skip)('blobs in S3', () => {
  let server: PrivateS3;
  beforeAll(async () => void (server = await PrivateS3.start(newFolder())));
  afterAll(() => server.stop());
  const freshUrl = () => `${server.url}/${randomUUID()}`;

  blobsContract(() => {
    const url = freshUrl();
    const bucket = new Bucket(parseS3Url(url));
    const count = async (name, query) => (await bucket.ask({ method: 'GET', query, accept: [404] })).all(name).length;
    const { prefix } = bucket.address;
    const unfinished = async () =>
      (await count('Upload', { uploads: '', prefix })) +
      (await count('Contents', { 'list-type': '2', prefix: `${prefix}unfinished/` }));
    return { blobs: new S3Blobs(url), unfinished };
  });

  it('copies a large blob to its name in several parts', async () => {
    const blobs = new S3Blobs(freshUrl());
    const ref = await blobs.put(Buffer.alloc(65 * 2 ** 20, randomBytes(999)));
    const digest = createHash('sha256');
    for await (const piece of blobs.stream(ref.hash)) digest.update(piece);
    expect(digest.digest('hex')).toBe(ref.hash);
  });

  it('reports a wrong secret or a server that is away as an outage, with the cause', async () => {
    const [wrong, away] = [new URL(server.url), new URL(server.url)];
    wrong.password = 'wrong';
    away.port = String(await freePort());
    for (const [url, cause] of [
      [wrong, 'SignatureDoesNotMatch'],
      [away, 'ECONNREFUSED'],
    ] as const) {
      await expect(new S3Blobs(url.href).put(Buffer.from('x'))).rejects.toMatchObject({
        code: 'service-unavailable',
        detail: expect.stringContaining(cause),
      });
    }
  });
});
