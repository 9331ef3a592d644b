import { type BlobRef, Problem, RESEARCH_LIMITS } from '@wordmill/contracts';
import type { Blobs } from '@wordmill/platform/blobs';

/** Well under the limit on a message, even after JSON has escaped it. */
const BLOCK_BYTES = 2 ** 20;

/** Text in full blocks, and last a block that is not full. */
async function* blocksOf(pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Buffer, void> {
  let [held, heldBytes, total] = [[] as Buffer[], 0, 0];
  for await (const piece of pieces) {
    const bytes = Buffer.from(piece);
    held.push(bytes);
    heldBytes += bytes.length;
    total += bytes.length;
    if (total > RESEARCH_LIMITS.answerBytes) {
      const most = `${RESEARCH_LIMITS.answerBytes / 2 ** 30} GiB`;
      throw new Problem('answer-too-large', `The answer is over ${most}. Take it in pages, with "limit" and "cursor".`);
    }
    if (heldBytes < BLOCK_BYTES) continue;
    yield Buffer.concat(held);
    [held, heldBytes] = [[], 0];
  }
  yield Buffer.concat(held);
}

/** A short answer as bytes; a long one streamed into a blob. */
export async function deliver(
  pieces: AsyncIterable<string> | Iterable<string>,
  blobs: Blobs,
): Promise<Uint8Array | BlobRef> {
  const blocks = blocksOf(pieces);
  const first = (await blocks.next()).value!;
  if (first.length < BLOCK_BYTES) return first;
  async function* all(): AsyncGenerator<Buffer> {
    yield first;
    yield* blocks;
  }
  return blobs.put(all());
}
