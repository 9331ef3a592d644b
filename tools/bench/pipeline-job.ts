import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Book, bookRoutes, type BookStats, WordmillClient } from '@wordmill/contracts';
import { type Program, type Services, startServices, startStandalone, type Variables } from '@wordmill/stack';
import { fetchText, inScratchFolder } from './dictionary-system';

const CLOCK_TICKS_A_SECOND = 100;
const QUIET_MS = 700;
const QUIET_CPU_SECONDS = 0.05;

/** The seconds that one book took, as a client sees them. */
export interface JobTimes {
  readonly upload: number;
  /** From the end of the upload to `ready`. */
  readonly analysis: number;
  readonly stats: BookStats;
  readonly ranges: number;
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

/**
 * Takes a file from the first byte of its upload to `ready`, and purges it. The `paused` workers stand still until it is
 * stored, which keeps the two stages apart.
 */
export async function timeJob(url: string, path: string, paused: readonly Program[] = []): Promise<JobTimes> {
  const client = new WordmillClient(url);
  const params = { name: 'large' };
  for (const worker of paused) worker.signal('SIGSTOP');
  const began = performance.now();
  await uploadFile(url, params.name, path).finally(() => paused.forEach((worker) => worker.signal('SIGCONT')));
  const accepted = performance.now();
  const { stats, progress } = await client.call(bookRoutes.get, { params, query: { wait: 800 } });
  const ready = performance.now();
  await client.call(bookRoutes.remove, { params, query: { purge: true } });
  if (!stats) throw new Error('The book did not get ready.');
  return { upload: (accepted - began) / 1000, analysis: (ready - accepted) / 1000, stats, ranges: progress.total };
}

/** Runs some copies of a command at once, and gives the output of the first. */
export async function timeCommand(
  [command, ...args]: string[],
  copies = 1,
): Promise<{ seconds: number; output: string }> {
  const began = performance.now();
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const [first] = await Promise.all(Array.from({ length: copies }, () => promisify(execFile)(command!, args, { env })));
  return { seconds: (performance.now() - began) / 1000, output: first!.stdout };
}

/** Lends a new Wordmill: one process, or the services with so many one-thread workers. */
export function withWordmill(
  workers: number | 'one process',
  more: Variables,
  use: (services: Services) => Promise<void>,
): Promise<void> {
  return inScratchFolder(async (scratch) => {
    const variables = { ...scratch, ...more };
    const services = await (workers === 'one process'
      ? startStandalone({ variables })
      : startServices({
          variables: { ...variables, WORDMILL_THREADS: '1' },
          replicas: { 'analysis-worker': workers },
        }));
    await fetchText(`${services.url}/v1/books/english?wait=60`)
      .then(() => use(services))
      .finally(() => services.stop());
  });
}

export const workersOf = ({ programs }: Services): Program[] =>
  programs.filter(({ name }) => name === 'analysis-worker');

/** Waits for the end of the work behind `ready`, which would slow whatever is timed next. */
export async function quiet({ programs }: Services): Promise<void> {
  const used = (): number => programs.reduce((sum, program) => sum + cpuSeconds(program), 0);
  for (let before = -Infinity; used() - before > QUIET_CPU_SECONDS * programs.length; await sleep(QUIET_MS))
    before = used();
}

/** The most memory that a process has held, in MB, as Linux tells it. */
export function peakMegabytes({ pid }: Program): number {
  return Math.round((Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) / 1e6);
}

/** The processor time that a process has used, in user and system mode, as Linux tells it. */
export function cpuSeconds({ pid }: Pick<Program, 'pid'>): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11);
  return (Number(user) + Number(system)) / CLOCK_TICKS_A_SECOND;
}
