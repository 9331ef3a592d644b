/** Where in the app the visitor is. It lives after the `#`, so it reaches no server's log and suits any sub-path. */
export interface Address {
  readonly path: readonly string[];
  readonly query: Readonly<Record<string, string | undefined>>;
}

/** A list is joined with commas. What is absent or empty is left out. */
export type QueryValues = Readonly<Record<string, string | number | readonly string[] | undefined>>;

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Reads `#/books/alice.txt?q=cat`. Any text gives an address. */
export function parseAddress(hash: string): Address {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  return {
    path: path.split('/').filter(Boolean).map(decodePart),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** The `href` of a view: `hrefOf(['books', name], { q: 'cat' })`. */
export function hrefOf(path: readonly string[], query: QueryValues = {}): string {
  const pairs = Object.entries(query).map(([name, value = '']) => [name, String(value)]);
  const search = new URLSearchParams(pairs.filter(([, value]) => value !== '')).toString();
  return `#/${path.map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

/** The names in a value such as `a.txt,b.txt`. */
export function listOf(value: string | undefined): string[] {
  return value?.split(',').filter(Boolean) ?? [];
}

/** The option that a value of the query names, or else the first. */
export function optionOf<Value extends string | number>(
  options: readonly [readonly [Value, string], ...(readonly [Value, string])[]],
  value: string | undefined,
): Value {
  return (options.find(([option]) => String(option) === value) ?? options[0])[0];
}
