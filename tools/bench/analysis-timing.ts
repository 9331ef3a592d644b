import { spawnSync } from 'node:child_process';
import { builtFile } from '@wordmill/runtime';
import { median } from './report';

export type CommandLine = readonly [program: string, ...args: string[]];

export type Outcome = Readonly<{ seconds: number; status: number | null; stdout: string; stderr: string }>;

/** `wordmill`, as built. */
export function wordmillCommand(args: readonly string[]): CommandLine {
  return [process.execPath, builtFile('apps/cli/main.js'), ...args];
}

/** `wordmill analyse FILE --json`. */
export function analyseCommand(file: string, ...flags: string[]): CommandLine {
  return wordmillCommand(['analyse', file, '--json', ...flags]);
}

/** Runs a command as a whole process in a UTF-8 locale. */
export function runOnce([program, ...args]: CommandLine): Outcome {
  const started = performance.now();
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    encoding: 'utf8',
  });
  if (error) throw error;
  return { seconds: (performance.now() - started) / 1000, status, stdout, stderr };
}

/** The median seconds of each command. They take turns, so that a busy moment slows them all alike. */
export function race(commands: readonly CommandLine[], rounds: number): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, command] of commands.entries()) {
      const { seconds, status, stderr } = runOnce(command);
      if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
      times[i]!.push(seconds);
    }
  }
  return times.map(median);
}

const REPORT_PEAK = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

/** Runs a Node command once, and adds the most memory that it held, all threads together. */
export function runWithPeak([node, ...args]: CommandLine): Outcome & Readonly<{ megabytes: number }> {
  const outcome = runOnce([node, '--import', `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`, ...args]);
  const kibibytes = Number(/^peak (\d+)$/m.exec(outcome.stderr)?.[1]);
  return { ...outcome, megabytes: Math.round((kibibytes * 1024) / 1e6) };
}
