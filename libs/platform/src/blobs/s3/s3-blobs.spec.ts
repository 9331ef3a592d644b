import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { canTestS3, freePort, PrivateS3 } from '@wordmill/stack';
import { faultyRelay } from '../../testing/faulty-relay';
import { temporaryFolders } from '../../testing/surroundings';
import { blobsContract } from '../blobs.contract';
import { parseS3Url } from './address';
import { clientFor } from './client';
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
    const { bucket: Bucket, prefix } = parseS3Url(url);
    const s3 = clientFor(parseS3Url(url));
    const unfinished = async () =>
      ((await s3.listMultipartUploads({ Bucket, Prefix: prefix })).Uploads?.length ?? 0) +
      ((await s3.listObjectsV2({ Bucket, Prefix: `${prefix}unfinished/` })).Contents?.length ?? 0);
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

  describe('behind a server that misbehaves', () => {
    let relay: Awaited<ReturnType<typeof faultyRelay>>;
    beforeEach(async () => void (relay = await faultyRelay(freshUrl())));
    afterEach(() => relay.close());
    const error = (code: string) => `<?xml version="1.0"?><Error><Code>${code}</Code><Message>No.</Message></Error>`;
    const fail = (pattern: RegExp, status: number, body: string) =>
      relay.faults.push({
        when: ({ method, url }) => pattern.test(`${method} ${url}`),
        answer: (reply) => reply.writeHead(status).end(body),
      });

    it.each([
      ['a 429', /^PUT/, 429, ''],
      ['RequestTimeout', /^PUT/, 400, error('RequestTimeout')],
      ['an empty 200 to a completed upload', /^POST .*uploadId/, 200, ''],
      ['a 200 of keep-alive spaces to a completed upload', /^POST .*uploadId/, 200, '  \n '],
      ['an error in the 200 to a completed upload', /^POST .*uploadId/, 200, error('InternalError')],
      ['an empty 200 to the copy that names it', /^POST .*\/[0-9a-f]{64}\?uploadId/, 200, ''],
    ])('tries again after %s, and stores the blob whole', async (_, pattern, status, body) => {
      const [blobs, bytes] = [new S3Blobs(relay.url), randomBytes(9 * 2 ** 20)];
      fail(pattern, status, body);
      const stored = await blobs.readAll(await blobs.put(bytes));
      expect([relay.faults, stored.equals(bytes)]).toEqual([[], true]);
    });

    it('reads a range again when the connection breaks halfway through it', async () => {
      const blobs = new S3Blobs(relay.url);
      const ref = await blobs.put(Buffer.from('whole'));
      relay.faults.push({
        when: ({ method }) => method === 'GET',
        answer: (reply) => reply.writeHead(206, { 'content-length': 5 }).write('wh', () => reply.destroy()),
      });
      expect([String(await blobs.readAll(ref)), relay.faults]).toEqual(['whole', []]);
    });

    it('warns once, and goes on, when it may not list multipart uploads', async () => {
      const warnings: string[] = [];
      const blobs = new S3Blobs(relay.url, (warning) => warnings.push(warning));
      for (let twice = 0; twice < 2; twice++) {
        fail(/^GET .*uploads/, 403, error('AccessDenied'));
        await blobs.removeUnfinished(Date.now());
      }
      expect([relay.faults, warnings]).toEqual([[], [expect.stringContaining('s3:ListBucketMultipartUploads')]]);
    });

    it('says that a bucket over its quota is full', async () => {
      fail(/^PUT/, 403, error('QuotaExceeded'));
      await expect(new S3Blobs(relay.url).put(Buffer.from('x'))).rejects.toMatchObject({ code: 'storage-full' });
    });

    it('signs with a session token from the address', async () => {
      fail(/^HEAD/, 404, '');
      await new S3Blobs(`${relay.url}?sessionToken=a+b%2Fc=`).stat('0'.repeat(64));
      expect(relay.seen[0]!.headers['x-amz-security-token']).toBe('a+b/c=');
    });

    it("signs with a role's keys, which its container's agent hands out", async () => {
      const role = { AccessKeyId: 'ROLE', SecretAccessKey: 'hush', Token: 'token', Expiration: '2999-01-01T00:00:00Z' };
      fail(/^GET \/role/, 200, JSON.stringify(role));
      fail(/^HEAD/, 404, '');
      const { origin, pathname } = new URL(relay.url);
      // The relay is the agent too, and nothing else may be asked.
      const environment = jest.replaceProperty(process, 'env', {
        AWS_CONTAINER_CREDENTIALS_FULL_URI: `${origin}/role`,
        AWS_EC2_METADATA_DISABLED: 'true',
        AWS_CONFIG_FILE: join(newFolder(), 'none'),
        AWS_SHARED_CREDENTIALS_FILE: join(newFolder(), 'none'),
      });
      await new S3Blobs(`${origin}${pathname}?credentials=aws`)
        .stat('0'.repeat(64))
        .finally(() => environment.restore());
      expect(relay.seen.at(-1)!.headers).toMatchObject({
        authorization: expect.stringContaining('Credential=ROLE/'),
        'x-amz-security-token': 'token',
      });
    });
  });
});
