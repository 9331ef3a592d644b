import { z } from 'zod';
import { defineJob } from '../core/messages';
import { versionIdSchema } from './models';

const RANGE_DIGITS = 9;

/** A step is given up after this many attempts that ended in an error or with their worker's death. */
export const MAX_STEP_ATTEMPTS = 5;

/** A job is prepared, each of its ranges is counted, and the parts are merged. */
export const stepSchema = z.object({
  job: z.string(),
  step: z.union([z.enum(['prepare', 'merge']), z.int().nonnegative()]),
});
export type Step = z.infer<typeof stepSchema>;

/** Two queues, so that a book of one range never waits behind the ranges of a large one. */
export const analysisQueues = {
  books: defineJob({ queue: 'analysis-books', payload: stepSchema }),
  ranges: defineJob({ queue: 'analysis-ranges', payload: stepSchema }),
} as const;

const ofVersion = z.object({ version: versionIdSchema });

/** Work behind `ready`, queued for each new version that is large enough. Whatever it makes can also be made on demand. */
export const afterReadyQueues = {
  details: defineJob({ queue: 'after-ready-details', payload: ofVersion }),
  index: defineJob({ queue: 'after-ready-index', payload: ofVersion }),
} as const;

/** For a shorter text, working something out is quicker than storing and finding it. */
export const SHORTEST_WORKED_AHEAD = 128 * 1024;

export function queueOf({ step }: Step): typeof analysisQueues.books {
  return step === 'prepare' ? analysisQueues.books : analysisQueues.ranges;
}

/** What the ids of a job's steps and parts begin with. */
export function jobPrefix(job: string): string {
  return `${job}/`;
}

/** A step's id in the store. Those of ranges sort in the order of the text. */
export function stepId({ job, step }: Step): string {
  return jobPrefix(job) + (typeof step === 'number' ? String(step).padStart(RANGE_DIGITS, '0') : step);
}

export function stepOfId(id: string): Step {
  const [job = '', step] = id.split('/');
  return { job, step: step === 'prepare' || step === 'merge' ? step : Number(step) };
}
