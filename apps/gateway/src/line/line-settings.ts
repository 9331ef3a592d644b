import { provideSettings, wholeNumber, wholeNumberOrOff } from '@wordmill/platform';
import type { z } from 'zod';

export const DEFAULT_LINE_PORT = 5050;

const shape = {
  WORDMILL_LINE_PORT: wholeNumberOrOff(0, 65_535).optional(),
  WORDMILL_LINE_CONNECTIONS: wholeNumber(1, 100_000).default(2000),
  WORDMILL_LINE_IDLE_SECONDS: wholeNumber(1, 3600).default(30),
};

/** Where the line protocol listens, and its limits. */
export type LineSettings = Readonly<z.output<z.ZodObject<typeof shape>>>;
export const LineSettings = Symbol('LineSettings');
export const lineSettings = provideSettings(LineSettings, shape);
