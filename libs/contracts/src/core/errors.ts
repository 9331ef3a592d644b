import { bookErrors } from '../books/errors';
import { cipherErrors } from '../cipher/errors';
import { classroomErrors } from '../classroom/errors';
import { dictionaryErrors } from '../dictionary/errors';
import { gameErrors } from '../games/errors';
import { researchErrors } from '../research/errors';
import { scrabbleBotErrors } from '../scrabble-bots/errors';
import { scrabbleErrors } from '../scrabble/errors';

const commonErrors = {
  'malformed-request': 400,
  unauthorized: 401,
  'forbidden-origin': 403,
  'forbidden-host': 403,
  'forbidden-role': 403,
  'no-api-key': 403,
  'unknown-key': 404,
  'unknown-route': 404,
  'request-timeout': 408,
  'too-many-keys': 409,
  'too-large': 413,
  'answer-too-large': 413,
  'rate-limited': 429,
  'internal-error': 500,
  'newer-format': 503,
  'service-unavailable': 503,
  'storage-full': 503,
} as const;

/** Every error code with its HTTP status. A code never changes its meaning. */
export const statusOfCode = {
  ...commonErrors,
  ...bookErrors,
  ...dictionaryErrors,
  ...researchErrors,
  ...gameErrors,
  ...scrabbleErrors,
  ...scrabbleBotErrors,
  ...cipherErrors,
  ...classroomErrors,
} as const;

export type ErrorCode = keyof typeof statusOfCode;
