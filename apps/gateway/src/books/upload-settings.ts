import { provideSettings, wholeNumber } from '@wordmill/platform';
import type { z } from 'zod';

const shape = {
  WORDMILL_MAX_UPLOAD_BYTES: wholeNumber(1, Number.MAX_SAFE_INTEGER).default(20 * 2 ** 30),
};

export type UploadSettings = Readonly<z.output<z.ZodObject<typeof shape>>>;
export const UploadSettings = Symbol('UploadSettings');
export const uploadSettings = provideSettings(UploadSettings, shape);
