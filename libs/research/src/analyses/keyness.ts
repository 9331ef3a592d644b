import { rounded } from '../tables/table';

/** How often a word occurs among so many tokens. */
export type Sample = Readonly<{ count: number; tokens: number }>;

export type Keyness = Readonly<{ logLikelihood: number; logRatio: number; p: number | null }>;

/** Chi-squared with one degree of freedom: each critical value, and the chance of passing it by luck. */
const CRITICAL_VALUES = [
  [15.137, 0.0001],
  [10.828, 0.001],
  [6.635, 0.01],
  [3.841, 0.05],
] as const;

/** Log-likelihood in its two-term form (Rayson and Garside, 2000). */
export function logLikelihood(one: Sample, other: Sample): number {
  const rate = (one.count + other.count) / (one.tokens + other.tokens);
  const term = ({ count, tokens }: Sample): number => (count === 0 ? 0 : count * Math.log(count / (rate * tokens)));
  return Math.max(0, 2 * (term(one) + term(other)));
}

/** Whether the word is commoner in the first sample. */
export function isCommoner(one: Sample, other: Sample): boolean {
  return one.count * other.tokens > other.count * one.tokens;
}

/** How sure a difference is, and how large: Hardie's log ratio (2014), in which a count of 0 is taken as 0.5. */
export function keynessOf(one: Sample, other: Sample): Keyness {
  const rate = ({ count, tokens }: Sample): number => (count || 0.5) / tokens;
  const value = logLikelihood(one, other);
  return {
    logLikelihood: rounded(value, 3),
    logRatio: rounded(Math.log2(rate(one) / rate(other)), 3),
    p: CRITICAL_VALUES.find(([critical]) => value >= critical)?.[1] ?? null,
  };
}

/** The surest first; then the commonest. */
export function byKeyness(one: Keyness & { count: number }, other: Keyness & { count: number }): number {
  return other.logLikelihood - one.logLikelihood || other.count - one.count;
}
