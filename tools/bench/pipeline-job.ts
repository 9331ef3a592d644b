import { once } from 'node:events';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type Book, bookRoutes, type BookStats, WordmillClient } from '@wordmill/contracts';
import type { Program } from '@wordmill/stack';

const CLOCK_TICKS_A_SECOND = 100;

/** The seconds that each phase of one book took, as a client sees them. */
export interface JobTimes {
  readonly upload: number;
  readonly count: number;
  readonly merge: number;
  readonly stats: BookStats;
}

let uploads = 0;

/** Uploads a file, and gives the book as accepted. Each upload ends in more spaces, or it would be known and skipped. */
export async function uploadFile(url: string, name: string, path: string): Promise<Book> {
  const padding = ' '.repeat(++uploads);
  const headers = { 'content-length': statSync(path).size + padding.length };
  const put = request(`${url}/v1/books/${name}`, { method: 'PUT', headers });
  const [[response]] = await Promise.all([
    once(put, 'response') as Promise<[IncomingMessage]>,
    pipeline(async function* () {
      yield* createReadStream(path, { highWaterMark: 2 ** 20 });
      yield padding;
    }, put),
  ]);
  const answer = await text(response);
  if (response.statusCode !== 202) throw new Error(`The upload gave ${response.statusCode}: ${answer}`);
  return JSON.parse(answer) as Book;
}

/** Takes a file from the first byte of its upload to `ready`, and deletes it. */
export async function timeJob(url: string, path: string): Promise<JobTimes> {
  const client = new WordmillClient(url);
  const params = { name: 'large' };
  const began = performance.now();
  let book = await uploadFile(url, params.name, path);
  const accepted = performance.now();
  let counted: number | undefined;
  for await (const { data } of client.events(bookRoutes.events, { params })) {
    book = data as Book;
    if (book.progress.done === book.progress.total) counted ??= performance.now();
  }
  const ready = performance.now();
  if (!book.stats || counted === undefined) throw new Error(`The book did not get ready: ${JSON.stringify(book)}`);
  await client.call(bookRoutes.remove, { params });
  const [upload, count, merge] = [accepted - began, counted - accepted, ready - counted];
  return { upload: upload / 1000, count: count / 1000, merge: merge / 1000, stats: book.stats };
}

/** The most memory that a process has held, in MB, as Linux tells it. */
export function peakMegabytes({ pid }: Program): number {
  return Math.round((Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) / 1e6);
}

/** The processor time that a process has used, in user and system mode, as Linux tells it. */
export function cpuSeconds({ pid }: Program): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11);
  return (Number(user) + Number(system)) / CLOCK_TICKS_A_SECOND;
}
