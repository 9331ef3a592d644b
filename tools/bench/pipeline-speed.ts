import { deepStrictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { builtFile } from '@wordmill/runtime';
import { type Program, type ServerUrls, type Services, startServices } from '@wordmill/stack';
import { fetchText, inScratchFolder } from './dictionary-system';
import { cpuSeconds, type JobTimes, peakMegabytes, timeJob } from './pipeline-job';
import { median, printTable } from './report';

const PROJECTED_WORKERS = [1, 2, 8, 64];

/** One of each measurement, taken back to back so that the machine's mood touches all alike. In seconds. */
interface Round {
  readonly wc: number;
  readonly oneProcess: number;
  readonly twoProcesses: number;
  readonly oneWorker: JobTimes;
  readonly twoWorkers: JobTimes;
  /** For each process of the system with two workers. */
  readonly cpu: number[];
}

async function timed(copies: number, [command, ...args]: string[]): Promise<{ seconds: number; output: string }> {
  const began = performance.now();
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const [first] = await Promise.all(Array.from({ length: copies }, () => promisify(execFile)(command!, args, { env })));
  return { seconds: (performance.now() - began) / 1000, output: first!.stdout };
}

async function playRound(path: string, one: Services, two: Services): Promise<Round> {
  const analyse = [process.execPath, builtFile('apps', 'cli', 'main.js'), 'analyse', path, '--json', '--threads', '1'];
  const wc = await timed(1, ['wc', '-w', path]);
  const before = two.programs.map(cpuSeconds);
  const twoWorkers = await timeJob(two.url, path);
  const cpu = two.programs.map((program, i) => cpuSeconds(program) - before[i]!);
  const oneWorker = await timeJob(one.url, path);
  const [alone, pair] = [await timed(1, analyse), await timed(2, analyse)];
  for (const { stats } of [oneWorker, twoWorkers]) deepStrictEqual(stats, JSON.parse(alone.output));
  return { wc: wc.seconds, oneProcess: alone.seconds, twoProcesses: pair.seconds, oneWorker, twoWorkers, cpu };
}

function printRounds(rounds: readonly Round[], programs: readonly Program[]): void {
  const middle = (pick: (round: Round) => number): number => median(rounds.map(pick));
  const shown = (pick: (round: Round) => number): string => middle(pick).toFixed(2);
  const total = ({ upload, count, merge }: JobTimes): number => upload + count + merge;
  const analysis = ({ count, merge }: JobTimes): number => count + merge;

  printTable(
    ['Seconds', 'Upload', 'Count', 'Merge', 'In all', 'Against `wc -w`'],
    [
      ['`wc -w`', '', '', '', shown(({ wc }) => wc), '1.00×'],
      ...(['oneWorker', 'twoWorkers'] as const).map((job) => [
        job === 'oneWorker' ? 'One worker' : 'Two workers',
        ...(['upload', 'count', 'merge'] as const).map((phase) => shown((round) => round[job][phase])),
        shown((round) => total(round[job])),
        `${shown((round) => total(round[job]) / round.wc)}×`,
      ]),
    ],
  );

  const ofWorkers = middle(({ oneWorker, twoWorkers }) => analysis(oneWorker) / analysis(twoWorkers));
  const ofProcesses = middle(({ oneProcess, twoProcesses }) => (2 * oneProcess) / twoProcesses);
  console.log(
    `From accepted to ready, two workers are ${ofWorkers.toFixed(2)}× as fast as one. Two independent processes do ` +
      `${ofProcesses.toFixed(2)}× the work of one, so the workers get ${Math.round((100 * ofWorkers) / ofProcesses)}%.\n`,
  );

  printTable(
    ['Process, with two workers', 'CPU seconds a job', 'Peak MB'],
    programs.map((program, i) => [program.name, shown(({ cpu }) => cpu[i]!), peakMegabytes(program)]),
  );

  const [upload, count, merge] = (['upload', 'count', 'merge'] as const).map((phase) =>
    middle(({ oneWorker }) => oneWorker[phase]),
  ) as [number, number, number];
  printTable(
    ['Workers with a core each (projected)', 'Accepted to ready', 'With the upload'],
    PROJECTED_WORKERS.map((workers) => {
      const seconds = count / workers + merge;
      return [workers, seconds.toFixed(2), (upload + seconds).toFixed(2)];
    }),
  );
}

function withWorkers(workers: number, servers: ServerUrls, use: (services: Services) => Promise<void>): Promise<void> {
  return inScratchFolder(async (scratch) => {
    const variables = { ...scratch, ...servers, WORDMILL_THREADS: '1' };
    const services = await startServices({ variables, replicas: { 'analysis-worker': workers } });
    await fetchText(`${services.url}/v1/books/english?wait=60`)
      .then(() => use(services))
      .finally(() => services.stop());
  });
}

/** A file's way over RabbitMQ with one and with two one-thread workers, beside `wc -w` and the command line. */
export function printSpeed(path: string, count: number, servers: ServerUrls): Promise<void> {
  return withWorkers(1, servers, (one) =>
    withWorkers(2, servers, async (two) => {
      const rounds: Round[] = [];
      while (rounds.length < count) rounds.push(await playRound(path, one, two));
      printRounds(rounds, two.programs);
    }),
  );
}
