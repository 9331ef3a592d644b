import { closeSync, openSync, readSync } from 'node:fs';
import { type BlobReader, OpenBook } from '@wordmill/books';
import { answerWords, type SetText } from '@wordmill/classroom';
import {
  type BlobRef,
  type BookVersion,
  type Finding,
  isWordQuestion,
  Problem,
  RESEARCH_LIMITS,
  type ResearchQuestion,
} from '@wordmill/contracts';
import type { Settings } from '@wordmill/platform';
import { type Blobs, openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';
import {
  answerQuestion,
  type Budget,
  checkBudget,
  type Material,
  researchBook,
  startBudget,
  writeSegment,
} from '@wordmill/research';
import type { Span } from '@wordmill/text';
import { LRUCache } from 'lru-cache';
import { workerData } from 'piscina';
import type { Books, Shelf, ShelvedBook } from './shelves';

/** A question, its books, what is already known about the request, and what it may cost. */
export type Inquiry = Readonly<{
  question: ResearchQuestion;
  findings: readonly Finding[];
  shelf: Shelf['packed'];
  budget: Budget;
}>;

/** Well under the limit on a message, even after JSON has escaped it. */
const BLOCK_BYTES = 2 ** 20;

const opened = openBlobs(workerData as Settings);
const shelves = new LRUCache<string, Material<SetText>>({ max: 8, maxSize: 2 ** 25 });

/** A search makes hundreds of small reads, and this thread has nothing else to do meanwhile, so it waits for each. */
function readNow(path: string, { start, end }: Span): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(end - start);
    let filled = 0;
    for (let read = -1; read !== 0 && filled < bytes.length; filled += read) {
      read = readSync(file, bytes, filled, bytes.length - filled, start + filled);
    }
    return filled < bytes.length ? bytes.subarray(0, filled) : bytes;
  } finally {
    closeSync(file);
  }
}

function readerOf(blobs: Blobs): BlobReader {
  return {
    stat: (hash) => blobs.stat(hash),
    async read(hash, range) {
      checkBudget();
      const path = blobs.localPath(hash);
      return path === undefined ? await blobs.read(hash, range) : readNow(path, range);
    },
  };
}

function materialOf({ key, json }: Shelf['packed'], blobs: Blobs): Material<SetText> {
  const known = shelves.get(key);
  if (known) return known;
  const reader = readerOf(blobs);
  const open = ({ name, version, ...rest }: ShelvedBook): SetText =>
    researchBook(name, new OpenBook(version, reader), rest);
  const { corpus, against, stoplist } = JSON.parse(json) as Books;
  const material = { corpus: corpus.map(open), against: against.map(open), stoplist: stoplist.map(open)[0] };
  shelves.set(key, material, { size: json.length });
  return material;
}

/** Text in full blocks, and last a block that is not full. */
async function* blocksOf(pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string, void> {
  let [held, heldBytes, total] = ['', 0, 0];
  for await (const piece of pieces) {
    checkBudget();
    held += piece;
    heldBytes += Buffer.byteLength(piece);
    if (total + heldBytes > RESEARCH_LIMITS.answerBytes) {
      const most = `${RESEARCH_LIMITS.answerBytes / 2 ** 30} GiB`;
      throw new Problem('answer-too-large', `The answer is over ${most}. Take it in pages, with "limit" and "cursor".`);
    }
    if (heldBytes < BLOCK_BYTES) continue;
    yield held;
    [held, heldBytes, total] = ['', 0, total + heldBytes];
  }
  yield held;
}

/** A short answer as it is; a long one streamed into a blob. */
async function deliver(pieces: AsyncIterable<string> | Iterable<string>, blobs: Blobs): Promise<string | BlobRef> {
  const blocks = blocksOf(pieces);
  const first = (await blocks.next()).value!;
  if (Buffer.byteLength(first) < BLOCK_BYTES) return first;
  async function* all(): AsyncGenerator<Buffer> {
    yield Buffer.from(first);
    for await (const block of blocks) yield Buffer.from(block);
  }
  return blobs.put(all());
}

const tasks = {
  async answer({ question, findings, shelf, budget }: Inquiry): Promise<string | BlobRef> {
    const blobs = await opened;
    startBudget(budget);
    checkBudget();
    const material = materialOf(shelf, blobs);
    return deliver(
      await (isWordQuestion(question)
        ? answerWords(question, material, findings)
        : answerQuestion(question, material, findings)),
      blobs,
    );
  },

  async index({ version, range }: { version: BookVersion; range: Span }): Promise<BlobRef> {
    const blobs = await opened;
    startBudget({});
    return blobs.put(await writeSegment(new OpenBook(version, readerOf(blobs)).text, range, version.language));
  },
};

export type ResearchTasks = typeof tasks;
export const run = serveTasks(tasks);
