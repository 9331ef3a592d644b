import { deepStrictEqual } from 'node:assert';
import type { Program, ServerUrls, Services } from '@wordmill/stack';
import { analyseCommand } from './analysis-timing';
import { type JobTimes, peakMegabytes, quiet, timeCommand, timeJob, withWordmill, workersOf } from './pipeline-job';
import { median, printTable } from './report';

/** A file as users send it, and with its workers paused until it is stored. */
type Jobs = Readonly<{ arriving: JobTimes; stored: JobTimes }>;

/** One of each measurement, taken back to back so that the machine's mood touches all alike. In seconds. */
interface Round {
  readonly wc: number;
  readonly oneProcess: number;
  readonly twoProcesses: number;
  readonly workers: readonly [one: Jobs, two: Jobs];
}

async function timeJobs(services: Services, path: string): Promise<Jobs> {
  const arriving = await timeJob(services.url, path);
  await quiet(services);
  const stored = await timeJob(services.url, path, workersOf(services));
  await quiet(services);
  return { arriving, stored };
}

async function playRound(path: string, one: Services, two: Services): Promise<Round> {
  const analyse = [...analyseCommand(path, '--threads', '1')];
  const wc = await timeCommand(['wc', '-w', path]);
  const workers = [await timeJobs(one, path), await timeJobs(two, path)] as const;
  const [alone, pair] = [await timeCommand(analyse), await timeCommand(analyse, 2)];
  for (const { arriving, stored } of workers) {
    for (const { stats } of [arriving, stored]) deepStrictEqual(stats, JSON.parse(alone.output));
  }
  return { wc: wc.seconds, oneProcess: alone.seconds, twoProcesses: pair.seconds, workers };
}

function printRounds(rounds: readonly Round[], programs: readonly Program[]): void {
  const middle = (pick: (round: Round) => number): number => median(rounds.map(pick));
  const total = ({ upload, analysis }: JobTimes): number => upload + analysis;
  printTable(
    ['Seconds', 'Upload', 'Then to ready', 'Against `wc -w`', 'Upload alone', 'Analysis alone'],
    ([0, 1] as const).map((i) => [
      i === 0 ? 'One worker' : 'Two workers',
      ...[
        middle(({ workers }) => workers[i].arriving.upload),
        middle(({ workers }) => workers[i].arriving.analysis),
        middle(({ workers, wc }) => total(workers[i].arriving) / wc),
        middle(({ workers }) => workers[i].stored.upload),
        middle(({ workers }) => workers[i].stored.analysis),
      ].map((value) => value.toFixed(2)),
    ]),
  );

  const ofWorkers = middle(({ workers: [one, two] }) => one.stored.analysis / two.stored.analysis);
  const ofProcesses = middle(({ oneProcess, twoProcesses }) => (2 * oneProcess) / twoProcesses);
  console.log(
    `At the analysis alone, two workers are ${ofWorkers.toFixed(2)}× as fast as one. Two independent processes do ` +
      `${ofProcesses.toFixed(2)}× the work of one, so the workers get ${Math.round((100 * ofWorkers) / ofProcesses)}%.\n`,
  );
  printTable(
    ['Process, with two workers', 'Peak MB'],
    programs.map((program) => [program.name, peakMegabytes(program)]),
  );
}

/** A file's way over RabbitMQ with one and with two one-thread workers, beside `wc -w` and the command line. */
export function printWorkers(path: string, count: number, servers: ServerUrls): Promise<void> {
  return withWordmill(1, { ...servers }, (one) =>
    withWordmill(2, { ...servers }, async (two) => {
      const rounds: Round[] = [];
      while (rounds.length < count) rounds.push(await playRound(path, one, two));
      printRounds(rounds, two.programs);
    }),
  );
}
