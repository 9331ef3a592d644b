import type { FactoryProvider } from '@nestjs/common';
import { describeIssues } from '@wordmill/contracts';
import { z } from 'zod';
import { StartupError } from '../outage';

export { StartupError };

/** Makes a service print the names of its settings, or what is wrong with one, in place of starting. */
export const CHECK_SETTINGS_FLAG = '--check-settings';

/** Environment variables; an empty one counts as unset. */
export type Environment = Readonly<Record<string, string | undefined>>;
export const Environment = Symbol('Environment');

/** Reads settings, each under its variable's name. A bad value stops the start with a line that names it. */
export function readEnvironment<Shape extends z.ZodRawShape>(
  shape: Shape,
  environment: Environment,
): z.output<z.ZodObject<Shape>> {
  const given = Object.keys(shape).map((name) => [name, environment[name]?.trim()] as const);
  const parsed = z.object(shape).safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (!parsed.success) throw new StartupError(`Bad setting ${describeIssues(parsed.error, 'settings')}.`);
  return parsed.data;
}

/** Provides a feature's settings under a token, read from the environment that its process was started with. */
export function provideSettings(token: symbol, shape: z.ZodRawShape): FactoryProvider {
  return { provide: token, useFactory: (given: Environment) => readEnvironment(shape, given), inject: [Environment] };
}

/** A setting that is a whole number within bounds. */
export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

/** A setting that is a whole number within bounds, or `off`. */
export function wholeNumberOrOff(min: number, max: number): z.ZodType<number | 'off'> {
  const message = `must be "off" or a whole number from ${min} to ${max}`;
  return z.union([z.literal('off'), z.coerce.number().int(message).min(min, message).max(max, message)], message);
}

/** A setting that is `true` or `false`, and `false` when unset. */
export const flag = z.stringbool('must be true or false').default(false);

/** A setting that is a list, separated by commas. */
export function listOf<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[]> {
  return z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .pipe(z.array(item))
    .default([]);
}
