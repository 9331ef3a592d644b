// Making a format costs far more than using one, and a table has thousands of figures.
const formats: Intl.NumberFormat[] = [];

/** `12,345`, with exactly `decimals` digits after the point. */
export function formatNumber(value: number, decimals = 0): string {
  formats[decimals] ??= new Intl.NumberFormat('en', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return formats[decimals].format(value);
}

/** `1 word`, `2,000 words`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** `“a”, “b” and 12 others`. */
export function someOf(names: readonly string[], most = 5): string {
  const named = names.slice(0, most).map((name) => `“${name}”`);
  if (names.length > most) named.push(plural(names.length - most, 'other'));
  return new Intl.ListFormat('en-GB').format(named);
}
