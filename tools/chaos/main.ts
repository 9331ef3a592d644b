import { findRabbit, findRedis } from '@wordmill/stack';
import { Command, InvalidArgumentError, Option } from 'commander';
import { machine } from '../bench/report';
import { FAULTS, FAULTS_A_SEED, faultsOf } from './faults';
import type { Fault } from './faults/fault';
import { load, LOAD_RIG } from './load';
import { printLoad, printSoak, printTrial } from './report';
import { Rig } from './rig/rig';
import { soak, SOAK_RIG } from './soak';
import { trial } from './trial';

const USUAL_SEEDS = 20;

interface Options {
  readonly seed: number;
  readonly seeds?: number;
  readonly fault?: readonly string[];
  readonly load?: number;
  readonly soak?: number;
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

/** Whether each trial passed. */
async function runTrials(rig: Rig, { seed: first, seeds, fault: names }: Options): Promise<boolean[]> {
  const named = names && FAULTS.filter(({ name }) => names.includes(name) || names.includes('all'));
  const passes: boolean[] = [];
  const notRun = new Set<Fault>();
  for (let seed = first; seed < first + (seeds ?? (named ? 1 : USUAL_SEEDS)); seed++) {
    for (const fault of named ?? faultsOf(seed)) {
      if (fault.needsSmallDisk && rig.disk.refusal !== undefined) {
        notRun.add(fault);
        continue;
      }
      const began = performance.now();
      const verdict = await trial(rig, seed, fault);
      printTrial(seed, fault.name, verdict, performance.now() - began);
      passes.push(verdict.failures.length === 0);
      if (verdict.failures.length > 0) await rig.mend();
    }
  }
  for (const { name } of notRun) {
    console.log(`*** NOT RUN: ${name}. It needs a tmpfs, and so root on Linux (${rig.disk.refusal ?? ''}). ***`);
  }
  return passes;
}

async function runChosen(rig: Rig, options: Options): Promise<boolean[]> {
  if (options.load !== undefined) {
    const verdict = await load(rig, options.load);
    printLoad(verdict);
    return [verdict.failures.length === 0];
  }
  if (options.soak !== undefined) {
    const report = await soak(rig, options.soak);
    printSoak(report);
    return [report.failures.length === 0];
  }
  return runTrials(rig, options);
}

async function run(options: Options): Promise<void> {
  if (!findRabbit() || !findRedis()) {
    throw new Error(
      'This starts a RabbitMQ and a Redis of its own, and needs rabbitmq-server and redis-server on PATH.',
    );
  }
  // Exiting kills whatever has been started.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

  const rig = await Rig.start(options.load ? LOAD_RIG : options.soak ? SOAK_RIG : {});
  console.log(`${rig.versions}; ${machine()}. Logs: ${rig.folder}`);
  const passes = await runChosen(rig, options);
  const failed = passes.filter((passed) => !passed).length;
  await rig.stop({ keepingLogs: failed > 0 });
  if (failed > 0) console.log(`The logs are kept in ${rig.folder}.`);
  console.log(`${passes.length - failed} passed, ${failed} failed`);
  process.exit(failed > 0 || passes.length === 0 ? 1 : 0);
}

const faultNames = FAULTS.map(({ name }) => name);
const ofTrials = ['seed', 'seeds', 'fault'];

new Command('npm run chaos --')
  .description('Put a private Wordmill under faults, and compare what its users see with an undisturbed run.')
  .option('--seed <number>', 'the first seed', upTo(1e9), 1)
  .option(
    '--seeds <count>',
    `how many seeds, ${FAULTS_A_SEED} faults each (default: ${USUAL_SEEDS}, or 1 with --fault)`,
    upTo(1000),
  )
  .addOption(new Option('--fault <names...>', 'these faults for every seed').choices(['all', ...faultNames]))
  .addOption(
    new Option('--load [games]', 'play games at once over two gateways and two game-services')
      .preset('200')
      .argParser(upTo(1000))
      .conflicts([...ofTrials, 'soak']),
  )
  .addOption(
    new Option('--soak [minutes]', 'keep working, and watch the memory')
      .preset('10')
      .argParser(upTo(1440))
      .conflicts(ofTrials),
  )
  .addHelpText(
    'after',
    `\nFaults:\n${FAULTS.map(({ name, description }) => `  ${name.padEnd(26)}${description}`).join('\n')}`,
  )
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
