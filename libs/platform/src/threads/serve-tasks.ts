// Also `@wordmill/platform/tasks`, for threads, which should not load Nest.
import { getPriority, setPriority } from 'node:os';
import { Problem, type ProblemData } from '@wordmill/contracts';

/** What a thread can do, by name. Inputs and outputs are copied between threads, so they are plain data. */
export type Tasks = Readonly<Record<string, (input: never) => unknown>>;

const NICENESS = { 'to requests': 5, 'to all': 15 };
/** Whom a thread gives way to. An upload is counted behind people's requests, and ahead of other long work. */
export type Yielding = keyof typeof NICENESS;

export type TaskRequest = Readonly<{ name: string; input: unknown; yields?: Yielding | undefined }>;
export type TaskReply = Readonly<{ output: unknown } | { problem: ProblemData }>;

let hasYielded = false;

/** Only on Linux does a thread have a priority of its own; elsewhere this would slow the whole process. */
function giveWay(yields: Yielding): void {
  if (!hasYielded && process.platform === 'linux') setPriority(Math.min(19, getPriority() + NICENESS[yields]));
  hasYielded = true;
}

/** A thread file's side of a `ThreadPool`: `export const run = serveTasks(tasks)`. A thrown `Problem` keeps its code. */
export function serveTasks(tasks: Tasks): (request: TaskRequest) => Promise<TaskReply> {
  return async ({ name, input, yields }) => {
    if (yields) giveWay(yields);
    try {
      return { output: await tasks[name]!(input as never) };
    } catch (error) {
      if (error instanceof Problem) return { problem: error.toJSON() };
      throw error;
    }
  };
}
