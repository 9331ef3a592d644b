import { CACHE_POLICIES } from '@wordmill/lexicon';
import { provideSettings, wholeNumber, wholeNumberOrOff } from '@wordmill/platform';
import { z } from 'zod';

const policyNames = Object.keys(CACHE_POLICIES) as (keyof typeof CACHE_POLICIES)[];
const policy = z.enum(policyNames, `must be one of ${policyNames.join(', ')}`);
const size = wholeNumber(0, 5_000_000);

const shape = {
  WORDMILL_FOUND_CACHE_SIZE: size.default(20_000),
  WORDMILL_FOUND_CACHE_POLICY: policy.default('lru'),
  WORDMILL_ABSENT_CACHE_SIZE: size.default(10_000),
  WORDMILL_ABSENT_CACHE_POLICY: policy.default('lfu'),
  WORDMILL_HOT_AFTER: wholeNumberOrOff(1, 1000).default(3),
  WORDMILL_HOT_SECONDS: wholeNumber(1, 86_400).default(600),
  WORDMILL_OPEN_BOOKS_MB: wholeNumber(1, 1_000_000).default(64),
};

/** The sizes and policies of the dictionary's layers. */
export type LookupSettings = Readonly<z.output<z.ZodObject<typeof shape>>>;
export const LookupSettings = Symbol('LookupSettings');
export const lookupSettings = provideSettings(LookupSettings, shape);
