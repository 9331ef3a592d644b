import type { Transcript } from './work/run';

/** What differs between any two runs: the ids of games, and the clock. */
const INCIDENTAL = new Set(['id', 'createdAt', 'updatedAt']);
const INSTANT = /^\d{4}-\d\d-\d\dT/;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isInstant = (value: unknown): boolean => typeof value === 'string' && INSTANT.test(value);
const show = (value: unknown): string => (value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 160));

function firstDifference(expected: unknown, found: unknown, path: string): string | undefined {
  if (!isObject(expected) || !isObject(found)) {
    const isSame = expected === found || (isInstant(expected) && isInstant(found));
    return isSame ? undefined : `${path}: ${show(found)}, but undisturbed ${show(expected)}`;
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const difference = INCIDENTAL.has(key) ? undefined : firstDifference(expected[key], found[key], `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}

/** One line for each thing that a disturbed run lost, gained or saw otherwise than an undisturbed one. */
export function differences(undisturbed: Transcript, disturbed: Transcript): string[] {
  const labels = new Set([...undisturbed.keys(), ...disturbed.keys()]);
  return [...labels].flatMap((label) => firstDifference(undisturbed.get(label), disturbed.get(label), label) ?? []);
}
