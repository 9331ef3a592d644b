import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const OUTPUT_KEPT = 1_000_000;
const STOP_TIMEOUT_MS = 30_000;

export interface ProgramOptions extends Pick<SpawnOptions, 'env' | 'cwd'> {
  /** Shown everything that the program prints. */
  readonly onOutput?: (text: string) => void;
  /** Gives a Node program a channel to this process, whose end it can notice. */
  readonly ipc?: boolean;
}

const running = new Set<Program>();
process.on('exit', () => {
  for (const program of running) program.signal('SIGKILL');
});

/** A child process in a group of its own: the terminal's Ctrl-C misses it, so things can be stopped in order. */
export class Program {
  /** The latest of what it has printed. */
  output = '';
  /** Its exit code, or `null` if a signal ended it or it never started. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;

  constructor(
    readonly name: string,
    command: readonly string[],
    { onOutput, ipc, ...options }: ProgramOptions = {},
  ) {
    const stdio = ['ignore', 'pipe', 'pipe', ...(ipc ? (['ipc'] as const) : [])] as const;
    this.child = spawn(command[0]!, command.slice(1), { ...options, detached: true, stdio: [...stdio] });
    const record = (text: string): void => {
      this.output = (this.output + text).slice(-OUTPUT_KEPT);
      onOutput?.(text);
    };
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.setEncoding('utf8').on('data', record);
    running.add(this);
    this.exited = once(this.child, 'exit')
      .then(
        ([code]) => code as number | null,
        (error: unknown) => (record(String(error)), null),
      )
      .finally(() => running.delete(this));
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get isRunning(): boolean {
    return running.has(this);
  }

  /** Waits until the output matches. Throws, with the output, if the program ends first or takes too long. */
  async printed(pattern: RegExp, timeoutMs = 90_000): Promise<RegExpExecArray> {
    for (const deadline = Date.now() + timeoutMs; ; await sleep(20)) {
      const match = pattern.exec(this.output);
      if (match) return match;
      if (!this.isRunning || Date.now() > deadline) {
        await sleep(50);
        throw new Error(`${this.name} did not start:\n${this.output.slice(-4000)}`);
      }
    }
  }

  /** Signals the program and its children. */
  signal(signal: NodeJS.Signals): void {
    if (!this.isRunning || this.pid === undefined) return;
    try {
      process.kill(process.platform === 'win32' ? this.pid : -this.pid, signal);
    } catch {
      // It has just ended.
    }
  }

  /** Asks it to finish, and kills it if it does not. */
  async stop(): Promise<number | null> {
    this.signal('SIGCONT');
    this.child.kill('SIGTERM');
    const timer = setTimeout(() => this.signal('SIGKILL'), STOP_TIMEOUT_MS);
    return this.exited.finally(() => clearTimeout(timer));
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.exited;
  }
}
