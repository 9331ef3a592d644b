// Also `@wordmill/platform/tasks`, for threads, which should not load Nest.
import { Problem, type ProblemData } from '@wordmill/contracts';

/** What a thread can do, by name. Inputs and outputs are copied between threads, so they are plain data. */
export type Tasks = Readonly<Record<string, (input: never) => unknown>>;

export type TaskRequest = Readonly<{ name: string; input: unknown }>;
export type TaskReply = Readonly<{ output: unknown } | { problem: ProblemData }>;

/** A thread file's side of a `ThreadPool`: `export const run = serveTasks(tasks)`. A thrown `Problem` keeps its code. */
export function serveTasks(tasks: Tasks): (request: TaskRequest) => Promise<TaskReply> {
  return async ({ name, input }) => {
    try {
      return { output: await tasks[name]!(input as never) };
    } catch (error) {
      if (error instanceof Problem) return { problem: error.toJSON() };
      throw error;
    }
  };
}
