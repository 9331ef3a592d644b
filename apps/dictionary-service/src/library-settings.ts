import { resolve } from 'node:path';
import { provideSettings, wholeNumber } from '@wordmill/platform';
import { z } from 'zod';

const shape = {
  WORDMILL_BOOKS: z
    .string()
    .transform((folder) => resolve(folder))
    .optional(),
  WORDMILL_MAX_BOOKS: wholeNumber(1, 1e9).default(100_000),
  WORDMILL_SWEEP_SECONDS: wholeNumber(1, 86_400).default(15),
  WORDMILL_KEEP_DELETED_DAYS: wholeNumber(0, 3650).default(7),
};

export type LibrarySettings = Readonly<z.output<z.ZodObject<typeof shape>>>;
export const LibrarySettings = Symbol('LibrarySettings');
export const librarySettings = provideSettings(LibrarySettings, shape);
