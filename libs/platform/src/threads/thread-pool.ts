import { Problem } from '@wordmill/contracts';
import { threadFile } from '@wordmill/runtime';
import type { Piscina } from 'piscina';
import { withTrace } from '../observe/trace';
import type { TaskReply, TaskRequest, Tasks, Yielding } from './serve-tasks';

type PiscinaOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

const NO_TASK: TaskRequest = { name: '', input: undefined };

export interface ThreadPoolOptions extends Pick<PiscinaOptions, 'resourceLimits' | 'workerData'> {
  readonly maxThreads: number;
  /** How long a thread stays without work; 30 seconds unless given. */
  readonly idleMs?: number;
  /** With this many tasks waiting, another is refused with a 503; 500 unless given. */
  readonly mostWaiting?: number;
  readonly yields?: Yielding;
}

/** Threads that run the tasks of `<name>.thread.ts`. They start when there is work, and end when there is none. */
export class ThreadPool<T extends Tasks> {
  private pool: Promise<Piscina<TaskRequest, TaskReply>> | undefined;

  constructor(
    private readonly name: string,
    private readonly options: ThreadPoolOptions,
  ) {}

  /** `signal` ends the task, and its thread if it has begun. `transferList` moves buffers instead of copying them. */
  async run<Name extends keyof T & string>(
    name: Name,
    input: Parameters<T[Name]>[0],
    options: { readonly signal?: AbortSignal; readonly transferList?: ArrayBuffer[] } = {},
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    const pool = await (this.pool ??= withTrace(undefined, () => this.open()));
    if (pool.queueSize >= (this.options.mostWaiting ?? 500)) {
      throw new Problem('service-unavailable', `Too much ${this.name} work is waiting. Try again soon.`);
    }
    const reply = await pool.run({ name, input, yields: this.options.yields }, options).catch((error: unknown) => {
      // Piscina starts a thread only for a new task, so those that waited for one which has ended would wait for ever.
      if (pool.queueSize > 0) pool.run(NO_TASK).catch(() => undefined);
      throw error;
    });
    if ('problem' in reply) throw Problem.from(reply.problem);
    return reply.output as Awaited<ReturnType<T[Name]>>;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async open(): Promise<Piscina<TaskRequest, TaskReply>> {
    const { default: Piscina } = await import('piscina');
    const { idleMs = 30_000, mostWaiting, yields, ...options } = this.options;
    const pool = new Piscina<TaskRequest, TaskReply>({
      ...options,
      filename: threadFile(this.name),
      name: 'run',
      minThreads: 0,
      idleTimeout: idleMs,
      recordTiming: false,
      // Otherwise the first in line goes to the back whenever no thread is free, and can wait as long as others come.
      stricterFIFO: true,
    });
    // A thread that dies between tasks is simply replaced; one that dies in a task fails that task.
    return pool.on('error', () => undefined);
  }
}
