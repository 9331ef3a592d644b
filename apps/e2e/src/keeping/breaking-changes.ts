type Side = 'sent' | 'answered';
type Documents = Readonly<{ before: any; after: any }>;

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];

const entries = (object: any) => Object.entries<any>(object ?? {});
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const resolve = (schema: any, document: any) =>
  schema.$ref ? { ...document.components.schemas[schema.$ref.split('/').at(-1)], ...schema, $ref: undefined } : schema;
const choicesOf = (schema: any): any[] | undefined => schema.anyOf ?? schema.oneOf;
const valuesOf = (schema: any): unknown[] | undefined => ('const' in schema ? [schema.const] : schema.enum);

/** Ways in which a value that could be sent before is now refused, or means something else. */
function* narrowings(was: any, is: any) {
  for (const bound of LOWER_BOUNDS) if (is[bound] > (was[bound] ?? -Infinity)) yield `has a higher ${bound}`;
  for (const bound of UPPER_BOUNDS) if (is[bound] < (was[bound] ?? Infinity)) yield `has a lower ${bound}`;
  if (is.pattern && is.pattern !== was.pattern) yield 'has another pattern';
  if ('default' in was && !same(was.default, is.default)) yield 'has another default';
  if (valuesOf(is) && !valuesOf(was)) yield 'takes only listed values';
  for (const name of is.required ?? []) if (!was.required?.includes(name)) yield `needs ${name}`;
}

function* schemaBreaks(documents: Documents, side: Side, at: string, before: any, after: any): Generator<string> {
  const [was, is] = [resolve(before, documents.before), resolve(after, documents.after)];
  const inner = (place: string, a: any, b: any) => schemaBreaks(documents, side, place, a, b);
  if (choicesOf(was) ?? choicesOf(is)) {
    const [wasChoices, isChoices] = [choicesOf(was) ?? [was], choicesOf(is) ?? [is]];
    for (const choice of wasChoices) {
      const attempts = isChoices.map((other) => [...inner(at, choice, other)]);
      yield* attempts.sort((a, b) => a.length - b.length)[0]!;
    }
    const hasNull = (choices: any[]) => choices.some(({ type }) => type === 'null');
    if (side === 'answered' && hasNull(isChoices) && !hasNull(wasChoices)) yield `${at} may be null`;
    return;
  }
  if (!same(was.type, is.type)) yield `${at} has another type`;
  for (const value of valuesOf(was) ?? []) if (valuesOf(is)?.includes(value) === false) yield `${at} lost ${value}`;
  if (side === 'sent') for (const fault of narrowings(was, is)) yield `${at} ${fault}`;
  else for (const name of was.required ?? []) if (!is.required?.includes(name)) yield `${at} may lack ${name}`;
  for (const [name, property] of entries(was.properties)) {
    yield* is.properties?.[name] ? inner(`${at}.${name}`, property, is.properties[name]) : [`${at}.${name} is gone`];
  }
  for (const part of ['items', 'additionalProperties']) {
    if (typeof was[part] === 'object' && typeof is[part] === 'object') yield* inner(`${at}[]`, was[part], is[part]);
  }
}

function* contentBreaks(documents: Documents, side: Side, at: string, was: any, is: any) {
  for (const [type, { schema }] of entries(was?.content)) {
    const now = is?.content?.[type];
    yield* now ? schemaBreaks(documents, side, at, schema, now.schema) : [`${at} as ${type} is gone`];
  }
}

function* operationBreaks(documents: Documents, was: any, is: any) {
  if (was.operationId !== is.operationId) yield 'has another operationId';
  if (!was.security.every((way: any) => is.security.some((other: any) => same(way, other)))) yield 'lets fewer in';
  if (was.security.length === 0 && is.security.length > 0) yield 'is no longer public';

  const among = (list: any[], one: any) => list.find((other) => other.name === one.name && other.in === one.in);
  for (const parameter of was.parameters) {
    const now = among(is.parameters, parameter);
    const { name, schema } = parameter;
    yield* now ? schemaBreaks(documents, 'sent', name, schema, now.schema) : [`${name} is gone`];
  }
  for (const now of is.parameters) if (now.required && !among(was.parameters, now)?.required) yield `needs ${now.name}`;

  if (is.requestBody?.required && !was.requestBody?.required) yield 'needs a body';
  yield* contentBreaks(documents, 'sent', 'body', was.requestBody, is.requestBody);
  for (const [status, response] of entries(was.responses)) {
    const now = is.responses[status];
    if (status < '400') yield* contentBreaks(documents, 'answered', status, response, now);
    if (status < '400' && !now) yield `${status} is gone`;
    for (const code of response['x-codes'] ?? []) if (!now?.['x-codes'].includes(code)) yield `${status} lost ${code}`;
  }
}

/** What a client written against one OpenAPI document would trip over in a later one. Additions are no break. */
export function breakingChanges(before: any, after: any): string[] {
  return entries(before.paths).flatMap(([path, methods]) =>
    entries(methods).flatMap(([method, was]) => {
      const is = after.paths[path]?.[method];
      const faults = is ? [...operationBreaks({ before, after }, was, is)] : ['is gone'];
      return faults.map((fault) => `${method.toUpperCase()} ${path} ${fault}`);
    }),
  );
}
