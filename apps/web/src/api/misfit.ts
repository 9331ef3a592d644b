import { Problem, type RequestFor, type Route } from '@wordmill/contracts';
import type { z } from 'zod';
import { formatNumber, plural } from '../ui/numbers';

/** The fields whose names in the API would tell a visitor nothing. */
const LABELS = new Map<PropertyKey, string>([
  ['q', 'search'],
  ['against', 'choice of books to compare with'],
  ['books', 'choice of books'],
  ['exclude', 'list of words to leave out'],
  ['where', 'filter'],
]);

function bound(word: 'most' | 'least', limit: number | bigint, origin: string): string {
  if (origin === 'string') return `can have at ${word} ${plural(Number(limit), 'character')}`;
  if (origin === 'array') return `can have at ${word} ${plural(Number(limit), 'entry', 'entries')}`;
  return `must be at ${word} ${formatNumber(Number(limit))}`;
}

const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'too_big') return bound('most', issue.maximum, issue.origin);
  if (issue.code === 'too_small') return bound('least', issue.minimum, issue.origin);
  if (issue.code === 'invalid_value') return `must be one of: ${issue.values.map(String).join(', ')}`;
  if (issue.code !== 'invalid_type') return 'is not valid';
  if (issue.input === undefined) return 'is missing';
  return ['int', 'number'].includes(issue.expected) ? 'must be a whole number' : 'is not valid';
};

/** A sentence about the field of a request that does not fit its route: "The bingo bonus must be at most 100." */
export function explainMisfit<R extends Route>(route: R, request: RequestFor<R>): Problem | undefined {
  for (const part of ['params', 'query', 'body'] as const) {
    const schema = route[part];
    if (typeof schema !== 'object') continue;
    const [issue] = schema.safeParse(request[part] ?? {}, { error: inPlainWords }).error?.issues ?? [];
    const field = issue?.path.findLast((step) => typeof step === 'string');
    if (!issue || field === undefined) continue;
    const label = LABELS.get(field) ?? field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return new Problem('malformed-request', `The ${label} ${issue.message}.`, { field });
  }
  return undefined;
}
