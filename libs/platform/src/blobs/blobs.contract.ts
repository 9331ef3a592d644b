import { createHash, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { gate, until } from '../testing/surroundings';
import { type Blobs, MissingBlobError } from './blobs';

const MIB = 2 ** 20;
const NEXT_WEEK = Date.now() + 7 * 24 * 3600_000;

const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

async function all<T>(items: AsyncIterable<T>) {
  const found: T[] = [];
  for await (const item of items) found.push(item);
  return found;
}

function inPieces(bytes: Buffer, size: number) {
  const count = Math.ceil(bytes.length / size);
  return Readable.from(Array.from({ length: count }, (_, i) => bytes.subarray(i * size, (i + 1) * size)));
}

/** Empty blobs, and a way to count the unfinished writes among them. */
export type BlobsUnderTest = Readonly<{ blobs: Blobs; unfinished(): Promise<number> }>;

/** What every adapter of the blob port does. */
export function blobsContract(open: () => BlobsUnderTest) {
  let blobs: Blobs, unfinished: BlobsUnderTest['unfinished'];
  beforeEach(() => void ({ blobs, unfinished } = open()));

  it.each([0, 1, 8 * MIB, 33 * MIB + 3])('names %i bytes by their hash, and gives them back', async (size) => {
    const bytes = randomBytes(size);
    const ref = await blobs.put(inPieces(bytes, 1_000_003));
    expect(ref).toEqual({ hash: hashOf(bytes), size });
    expect(hashOf(await blobs.readAll(ref))).toBe(ref.hash);
    expect(hashOf(Buffer.concat(await all(blobs.stream(ref.hash))))).toBe(ref.hash);
    const middle = { start: size >> 2, end: size - (size >> 2) };
    expect(
      Buffer.concat(await all(blobs.stream(ref.hash, middle))).equals(bytes.subarray(middle.start, middle.end)),
    ).toBe(true);
    expect(await unfinished()).toBe(0);
  });

  it('reads any range as a slice would, past the end too', async () => {
    const bytes = randomBytes(20);
    const { hash } = await blobs.put(bytes);
    const slices = fc.asyncProperty(fc.nat(25), fc.nat(25), async (start, end) => {
      expect(await blobs.read(hash, { start, end })).toEqual(bytes.subarray(start, end));
    });
    await fc.assert(slices, { seed: 1, numRuns: 60 });
  });

  it('lists what it holds, and forgets what is removed', async () => {
    const [kept, gone] = await Promise.all([blobs.put(Buffer.from('kept')), blobs.put(Buffer.from('gone'))]);
    await blobs.enrol('a-store');
    for (let twice = 0; twice < 2; twice++) await blobs.remove(gone.hash);
    expect(await all(blobs.list())).toEqual([await blobs.stat(kept.hash)]);
    expect(await blobs.stat(kept.hash)).toMatchObject(kept);
    expect(await blobs.stat(gone.hash)).toBeUndefined();
    for (const hash of [gone.hash, '../stores/a-store']) {
      await expect(blobs.read(hash, { start: 0, end: 1 })).rejects.toThrow(MissingBlobError);
      await expect(all(blobs.stream(hash))).rejects.toThrow(MissingBlobError);
    }
  });

  it('keeps one blob for the same bytes, and renews it when they are put again', async () => {
    const bytes = Buffer.from('again');
    const [{ hash }] = await Promise.all([blobs.put(bytes), blobs.put(bytes), blobs.put(bytes)]);
    const first = (await blobs.stat(hash))!;
    await sleep(Math.max(0, first.writtenAt + 1100 - Date.now()));
    await blobs.put(bytes);
    expect((await all(blobs.list())).map(({ writtenAt }) => writtenAt > first.writtenAt)).toEqual([true]);
  });

  it.each([10, 9 * MIB])(
    'keeps nothing of a stream that fails after %i bytes, and passes its error on',
    async (size) => {
      const error = new Error('cut off');
      async function* failing() {
        yield Buffer.alloc(size);
        await Promise.reject(error);
      }
      await expect(blobs.put(failing())).rejects.toBe(error);
      expect([await all(blobs.list()), await unfinished()]).toEqual([[], 0]);
    },
  );

  it('shows no write until it is whole, and removes one only when it is abandoned', async () => {
    const rest = gate();
    async function* stalling() {
      yield Buffer.alloc(9 * MIB);
      await rest.opened;
    }
    const writing = blobs.put(stalling()).then(Boolean, () => false);
    await until(async () => (await unfinished()) === 1);
    await blobs.removeUnfinished(Date.now() - 60_000);
    expect([await all(blobs.list()), await unfinished()]).toEqual([[], 1]);
    await until(async () => {
      await blobs.removeUnfinished(NEXT_WEEK);
      return (await unfinished()) === 0;
    });
    rest.open();
    expect([await writing, await all(blobs.list())]).toEqual([false, []]);
  });

  it('remembers every store that has used it', async () => {
    expect(await blobs.enrol('one')).toEqual(['one']);
    expect((await blobs.enrol('two')).toSorted()).toEqual(['one', 'two']);
    expect((await blobs.enrol('one')).toSorted()).toEqual(['one', 'two']);
  });
}
