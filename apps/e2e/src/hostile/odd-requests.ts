import { openApiDocument, type Route } from '@wordmill/contracts';
import fc, { type Arbitrary } from 'fast-check';

const document = JSON.parse(JSON.stringify(openApiDocument('0.0.0')));

const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\r\n', '\ud800', '\u{10FFFF}', '\uFEFF', 'e\u0301', 'İß', '😀', '鯨', '\u202e', "'", '"'],
  ...['__proto__', 'constructor', 'toString', '../x', '%', '%zz', '*', '?', '???????', '*a*a*a*', '|', '(', '\\', ','],
  ...[
    '0',
    '-1',
    '1e999',
    'NaN',
    '0x10',
    '1.5',
    '9'.repeat(30),
    'null',
    '=1+1',
    '<b>',
    'a'.repeat(300),
    'a '.repeat(99),
  ],
];
const oddText = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...ODD_TEXTS) }, fc.string({ unit: 'binary' }));
const anything = fc.oneof(oddText, fc.constantFrom(null, true, -1, 0.5, 2 ** 53, 1e308, [], {}), fc.jsonValue());

/** Values that get past the first checks, by the name of their field. */
export type Likely = Readonly<Record<string, readonly unknown[]>>;

const mostly = (usual: Arbitrary<unknown>, odd: Arbitrary<unknown>, weight = 9) =>
  fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: odd });

function objectOf(properties: object, required: string[], likely: Likely): Arbitrary<Record<string, unknown>> {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const value = valueOf(schema, name, likely);
    // Left out, `books` is all of English, which is slow.
    const isGiven = required.includes(name) || name === 'books';
    return [name, isGiven ? value : mostly(fc.constant(undefined), value, 2)] as const;
  });
  return fc.record(Object.fromEntries(fields));
}

function fitting(schema: any, name: string, likely: Likely): Arbitrary<unknown> {
  if (schema.$ref) return fitting(document.components.schemas[schema.$ref.split('/').at(-1)], name, likely);
  if ('const' in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return fc.oneof(...choices.map((choice) => fitting(choice, name, likely)));
  const { type, minimum = -1, maximum = 2 ** 31, minItems = 0 } = schema;
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer' || type === 'number') return fc.constantFrom(minimum, maximum, 0, 1, 2, 7);
  if (type === 'array') return fc.array(valueOf(schema.items, name, likely), { minLength: minItems, maxLength: 2 });
  if (schema.properties) return objectOf(schema.properties, schema.required ?? [], likely);
  if (type === 'object')
    return fc.dictionary(oddText, valueOf(schema.additionalProperties, name, likely), { maxKeys: 3 });
  return oddText;
}

function valueOf(schema: any, name: string, likely: Likely): Arbitrary<unknown> {
  const known = likely[name]?.filter((value) => Array.isArray(value) === (schema.type === 'array')) ?? [];
  const fits = fitting(schema, name, likely);
  return mostly(known.length > 0 ? mostly(fc.constantFrom(...known), fits, 3) : fits, anything, 15);
}

/** Percent-encodes any text, and a lone surrogate as bytes that are not UTF-8. */
function escaped(value: unknown): string {
  const text =
    typeof value === 'string'
      ? value
      : Array.isArray(value) && value.every((item) => typeof item === 'string')
        ? value.join()
        : JSON.stringify(value);
  return text.replace(/[^\w-]/gu, (mark) => (/\p{Cs}/u.test(mark) ? '%ED%A0%80' : encodeURIComponent(mark)));
}

const given = (fields: Record<string, unknown>) => Object.entries(fields).filter(([, value]) => value !== undefined);

/** Some text with a stretch cut out and something odd put in. */
const damaged = (text: string) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(20), oddText)
    .map(([at, length, odd]) => text.slice(0, at) + odd + text.slice(at + length));

const FORM = '--b\r\nContent-Disposition: form-data; name="f"; filename="odd.txt"\r\n\r\nRow, row!\r\n--b--\r\n';

function bodyOf({ body, example }: Route, operation: any, likely: Likely): Arbitrary<unknown> {
  if (body === undefined) return fc.constant(undefined);
  const bytes = fc.uint8Array({ maxLength: 200 });
  if (body === 'multipart') return mostly(damaged(FORM), bytes);
  if (body === 'bytes') return mostly(damaged(String(example.body)), bytes, 3);
  const json = valueOf(operation.requestBody.content['application/json'].schema, '', likely);
  return mostly(
    json.map((value) => JSON.stringify(value)),
    fc.oneof(bytes, damaged(JSON.stringify(example.body))),
  );
}

/** Requests to a route that are nearly right, made from its schemas: a wholly wrong one would get no further than those. */
export function oddRequests(route: Route, likely: Likely) {
  const operation = document.paths[route.path][route.method.toLowerCase()];
  const fieldsIn = (place: string) => {
    const fields = (operation.parameters ?? []).filter((field) => field.in === place);
    const required = fields.filter((field) => field.required).map(({ name }) => name);
    return objectOf(Object.fromEntries(fields.map(({ name, schema }) => [name, schema])), required, likely);
  };
  return fc
    .tuple(fieldsIn('path'), fieldsIn('query'), fieldsIn('header'), bodyOf(route, operation, likely))
    .map(([params, query, headers, body]) => ({
      path: route.path.replace(/\{(\w+)\}/g, (_, name: string) => escaped(params[name])),
      query: given(query)
        .map(([name, value]) => `${name}=${escaped(value)}`)
        .join('&'),
      headers: {
        ...Object.fromEntries(given(headers).map(([name, value]) => [name, escaped(value)])),
        ...(route.body === 'multipart' && { 'content-type': 'multipart/form-data; boundary=b' }),
      },
      body: body as BodyInit | undefined,
    }));
}
