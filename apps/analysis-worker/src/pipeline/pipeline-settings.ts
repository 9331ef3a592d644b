import { DEFAULT_BLOOM_ERROR_RATE } from '@wordmill/lexicon';
import { provideSettings, wholeNumber } from '@wordmill/platform';
import { z } from 'zod';

const RATE_RULE = 'must be a number from 0.000001 to 0.5';

const shape = {
  // A new thread takes half a second to start and to compile its code.
  WORDMILL_WARM_SECONDS: wholeNumber(1, 86_400).default(600),
  WORDMILL_PART_BYTES: wholeNumber(4096, Number.MAX_SAFE_INTEGER).default(32 * 2 ** 20),
  WORDMILL_JOB_WINDOW: wholeNumber(1, 1024).default(16),
  WORDMILL_BLOOM_ERROR_RATE: z.coerce
    .number(RATE_RULE)
    .min(0.000001, RATE_RULE)
    .max(0.5, RATE_RULE)
    .default(DEFAULT_BLOOM_ERROR_RATE),
};

export type PipelineSettings = Readonly<z.output<z.ZodObject<typeof shape>>>;
export const PipelineSettings = Symbol('PipelineSettings');
export const pipelineSettings = provideSettings(PipelineSettings, shape);
