import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { countsOf } from '@wordmill/books';
import { unwrap } from '@wordmill/contracts';
import { fileSource, prepareText } from '@wordmill/formats';
import type { Result } from '@wordmill/kernel';
import type { ServerUrls } from '@wordmill/stack';
import { countRange, PartMerger } from '@wordmill/text';
import { createClient } from 'redis';
import { corpusFile } from './analysis-corpus';
import { cpuSeconds, quiet, timeJob, withWordmill, workersOf } from './pipeline-job';
import { median, printTable } from './report';

// As the workers have them by default.
const PART_BYTES = 32 * 2 ** 20;
const FAN_IN = 8;

const PROJECTED_BYTES = 20e9;
const PROJECTED_WORKERS = [1, 2, 8, 64];

/** Seconds, each on one core with nothing else running. */
interface Stages {
  readonly uploadAByte: number;
  readonly prepare: number;
  readonly countAByte: number;
  /** Of `FAN_IN` parts into one. */
  readonly merge: number;
  /** Sorting the vocabulary, and making its files. */
  readonly finish: number;
  /** A step's way through the broker and the store. */
  readonly step: number;
  /** What the busier of those two works for it. */
  readonly servers: number;
}

async function timed<T>(work: () => T | Promise<T>): Promise<[seconds: number, result: T]> {
  const began = performance.now();
  const result = await work();
  return [(performance.now() - began) / 1000, result];
}

function done<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** The work of each kind of step, done here on the start of the file. */
async function timeSteps(path: string): Promise<Pick<Stages, 'prepare' | 'countAByte' | 'merge' | 'finish'>> {
  const source = await fileSource(path);
  const [prepare, prepared] = await timed(() =>
    prepareText(source, { utf8: true, boilerplate: 'keep', folder: tmpdir() }),
  );
  const { start, end, language } = unwrap(prepared);
  const partBytes = Math.min(PART_BYTES, Math.floor((end - start) / FAN_IN));
  const [count, parts] = await timed(async () => {
    const counted: Uint8Array[] = [];
    for (let at = start; counted.length < FAN_IN; at += partBytes) {
      counted.push(done(await countRange({ ...source, start, end }, { start: at, end: at + partBytes }, language)));
    }
    return counted;
  });
  const merger = new PartMerger();
  const [merge] = await timed(() => [parts.map((part) => done(merger.add(part))), merger.toPart()]);
  const [finish] = await timed(() => countsOf(merger));
  return { prepare, countAByte: count / (FAN_IN * partBytes), merge, finish };
}

/** The processor time of the RabbitMQ servers on this machine. */
function brokerSeconds(): number {
  const secondsOf = (pid: string): number => {
    try {
      return readFileSync(`/proc/${pid}/comm`, 'utf8') === 'beam.smp\n' ? cpuSeconds({ pid: Number(pid) }) : 0;
    } catch {
      // Not a process, or one that has just ended.
      return 0;
    }
  };
  return readdirSync('/proc').reduce((sum, pid) => sum + secondsOf(pid), 0);
}

/** Sends hundreds of tiny ranges through one at a time, so that all that is measured is their way. */
async function timePlumbing(servers: ServerUrls): Promise<Pick<Stages, 'step' | 'servers'>> {
  const redis = await createClient({ url: servers.REDIS_URL }).connect();
  const load = async (): Promise<number[]> => {
    const info = await redis.info();
    const field = (name: string): number => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)![1]);
    return [brokerSeconds(), field('used_cpu_sys') + field('used_cpu_user'), field('total_commands_processed')];
  };
  let each: number[] = [];
  await withWordmill(1, { ...servers, WORDMILL_PART_BYTES: '4096', WORDMILL_JOB_WINDOW: '1' }, async (services) => {
    await quiet(services);
    const before = await load();
    const { analysis, ranges } = await timeJob(services.url, corpusFile(1));
    each = [analysis, ...(await load()).map((value, i) => value - before[i]!)].map((value) => value / ranges);
  }).finally(() => redis.destroy());
  const [step, broker, store, commands] = each as [number, number, number, number];
  printTable(
    ['For each range, its share of the merges included', ''],
    [
      ['Waiting on the broker and the store, ms', (1000 * step).toFixed(1)],
      ["RabbitMQ's CPU, ms", (1000 * broker).toFixed(2)],
      ["Redis's CPU, ms", (1000 * store).toFixed(2)],
      ['Redis commands, those inside scripts included', Math.round(commands)],
    ],
  );
  return { step, servers: Math.max(broker, store) };
}

/** The seconds of each stage for a text, on workers with a core each and a window of twice their number. */
function project(
  stages: Stages,
  bytes: number,
  workers: number,
): Record<'upload' | 'count' | 'merge' | 'serial', number> {
  const ranges = Math.ceil(bytes / PART_BYTES);
  const inWaves = (steps: number, seconds: number): number =>
    Math.max(steps * stages.servers, Math.ceil(steps / workers) * (seconds + stages.step));
  let [parts, merge] = [ranges, 0];
  while (parts > FAN_IN) merge += inWaves((parts = Math.ceil(parts / FAN_IN)), stages.merge);
  return {
    upload: bytes * stages.uploadAByte,
    count: inWaves(ranges, PART_BYTES * stages.countAByte),
    merge,
    serial: stages.prepare + (stages.merge * parts) / FAN_IN + stages.finish + 2 * stages.step,
  };
}

function printProjection(stages: Stages, bytes: number): void {
  const times = (workers: number): [stored: number, arriving: number] => {
    const { upload, count, merge, serial } = project(stages, bytes, workers);
    const lastRange = PART_BYTES * stages.countAByte;
    return [count + merge + serial, Math.max(upload + lastRange, count) + merge + serial];
  };
  const one = project(stages, bytes, 1);
  const all = one.upload + one.count + one.merge + one.serial;
  printTable(
    [`Stage, ${(bytes / 1e9).toFixed(2)} GB on one core`, 'Seconds', 'Share', 'Shared out'],
    (
      [
        ['Upload', one.upload, 'no, but the counting goes on beside it'],
        ['Count', one.count, 'yes'],
        ['Merge in a tree', one.merge, 'yes'],
        ['Prepare, last merge and sort', one.serial, 'no'],
      ] as const
    ).map(([stage, seconds, shared]) => [stage, seconds.toFixed(2), `${((100 * seconds) / all).toFixed(1)}%`, shared]),
  );
  printTable(
    ['Workers (a projection)', 'A stored text to ready', 'First byte to ready'],
    PROJECTED_WORKERS.map((workers) => [
      workers,
      ...times(workers).map((seconds, i) => `${seconds.toFixed(1)} s, ${(times(1)[i]! / seconds).toFixed(1)}×`),
    ]),
  );
}

/** Measures each stage by itself, and what a range costs the broker and the store, and projects more workers from those. */
export async function printScaling(path: string, count: number, servers: ServerUrls): Promise<void> {
  const { size } = await fileSource(path);
  const rounds: Omit<Stages, 'step' | 'servers'>[] = [];
  await withWordmill(1, { ...servers }, async (services) => {
    while (rounds.length < count) {
      const { upload } = await timeJob(services.url, path, workersOf(services));
      await quiet(services);
      rounds.push({ uploadAByte: upload / size, ...(await timeSteps(path)) });
    }
  });
  const middle = (stage: keyof (typeof rounds)[number]): number => median(rounds.map((round) => round[stage]));
  const stages = {
    uploadAByte: middle('uploadAByte'),
    prepare: middle('prepare'),
    countAByte: middle('countAByte'),
    merge: middle('merge'),
    finish: middle('finish'),
    ...(await timePlumbing(servers)),
  };
  for (const bytes of [size, PROJECTED_BYTES]) printProjection(stages, bytes);
}
