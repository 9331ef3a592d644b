import { z } from 'zod';
import { defineQueue } from '../core/messages';
import { bookOptionsSchema, type BookVersion, versionIdSchema } from './models';
import type { JobRecord } from './records';

const RANGE_DIGITS = 9;

/** A step is given up after this many attempts that ended in an error or with their worker's death. */
export const MAX_STEP_ATTEMPTS = 5;

/** What the id of a job begins with if it reads a stored book again. Users see nothing of such a job. */
export const REREADING = 'again.';

export function isRereading(job: string): boolean {
  return job.startsWith(REREADING);
}

export const NAMED_STEPS = ['prepare', 'extract', 'merge'] as const;

/**
 * A job's text is prepared (or extracted), and each of its ranges is counted into a part. The numbers after the ranges'
 * each merge some parts into one, and `merge` joins what is left.
 */
export const stepSchema = z.object({
  job: z.string(),
  step: z.union([z.enum(NAMED_STEPS), z.int().nonnegative()]),
});
export type Step = z.infer<typeof stepSchema>;

export function firstStepOf(job: string, { extracts }: Pick<JobRecord, 'extracts'>): Step {
  return { job, step: extracts ? 'extract' : 'prepare' };
}

/** Three queues, so that a short plain text waits neither behind the ranges of a large one nor behind a slow PDF. */
export const analysisQueues = {
  books: defineQueue({ queue: 'analysis-books', payload: stepSchema }),
  extractions: defineQueue({ queue: 'analysis-extractions', payload: stepSchema }),
  ranges: defineQueue({ queue: 'analysis-ranges', payload: stepSchema }),
} as const;

/** The bytes `from` up to `to` of a plain text have arrived in a draft of the blobs, and more may follow. */
export const arrivalsQueue = defineQueue({
  queue: 'analysis-arrivals',
  payload: z.object({ draft: z.string(), from: z.int(), to: z.int(), options: bookOptionsSchema }),
});

const ofVersion = z.object({
  version: versionIdSchema,
  book: z.string().optional().describe('A name that it was given.'),
});

/** Work behind `ready`, queued for each new version that is large enough. Whatever it makes can also be made on demand. */
export const afterReadyQueues = {
  details: defineQueue({ queue: 'after-ready-details', payload: ofVersion }),
  index: defineQueue({ queue: 'after-ready-index', payload: ofVersion }),
} as const;

/** For a shorter text, working something out is quicker than storing and finding it. */
export const SHORTEST_WORKED_AHEAD = 128 * 1024;
/** The same for the search index, of which one question may need thousands. */
export const SHORTEST_INDEXED = 16 * 1024;

/** What is stored of a version behind `ready`. */
export const bookDetailSchema = z.enum(['outline', 'kinds']);
export type BookDetail = z.infer<typeof bookDetailSchema>;

/** Whether a detail is worth storing, and has not been stored. */
export function lacksDetail(version: BookVersion, detail: BookDetail): boolean {
  return !version[detail] && version.body.end - version.body.start >= SHORTEST_WORKED_AHEAD;
}

/** A longer text is a corpus, and `english` a list, so their names are looked for only if somebody asks. */
const LONGEST_NAMED_AHEAD = 32 * 2 ** 20;

/** The details that are still to be stored behind `ready`. */
export function detailsDue(version: BookVersion): BookDetail[] {
  const isCorpus = version.builtIn || version.body.end - version.body.start > LONGEST_NAMED_AHEAD;
  return bookDetailSchema.options.filter((detail) => lacksDetail(version, detail) && !(isCorpus && detail === 'kinds'));
}

export function queueOf({ step }: Step): typeof analysisQueues.books {
  if (step === 'extract') return analysisQueues.extractions;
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
  return { job, step: NAMED_STEPS.find((name) => name === step) ?? Number(step) };
}
