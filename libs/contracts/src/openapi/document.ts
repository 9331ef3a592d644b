import type { z } from 'zod';
import { isRepeated } from '../client/client';
import { statusOfCode } from '../core/errors';
import { problemSchema } from '../core/fields';
import type { Route } from '../core/route';
import { allRoutes } from '../routes';
import { errorsOf } from './refusals';
import { Components } from './schemas';

type Json = Record<string, unknown>;

const INTRODUCTION = `Bring any book, analyse it, and play word games with its words.

Start with \`PUT /v1/books/{name}?wait=60\`, whose body is the file. Other routes name books in \`books\`, which defaults to the built-in \`english\`.

Errors are RFC 9457 problems with a stable \`code\`. A list takes \`limit\` and \`cursor\` and answers with \`next\`. Later releases add fields and codes, so let unknown ones pass.`;

const SECURITY_SCHEMES = {
  apiKey: { type: 'http', scheme: 'bearer', description: "The server's `WORDMILL_API_KEY`, if it has one." },
  seat: { type: 'http', scheme: 'bearer', description: 'A seat token or an invite: it opens its own game alone.' },
};

const SECURITY = { key: [{ apiKey: [] }, {}], game: [{ seat: [] }, { apiKey: [] }, {}], public: [] };

const FILE = { type: 'string', format: 'binary' };
/** Some generators take `FILE` for text and nothing else, so any type of content is also described with no `type`. */
const ANY_BYTES = { format: 'binary', description: "The file's bytes, whatever their type." };

function parametersOf(route: Route, components: Components): Json[] {
  const places = [
    ['params', 'path'],
    ['query', 'query'],
    ['headers', 'header'],
  ] as const;
  return places.flatMap(([part, place]) =>
    Object.entries<z.ZodType>(route[part]?.shape ?? {}).map(([name, model]) => {
      // The parsed form: a number as a number, though it travels as text.
      const { description, ...schema } = components.convert(model, 'output');
      return {
        name,
        in: place,
        description,
        required: !model.safeParse(undefined).success,
        ...(schema.type === 'array' && { explode: isRepeated(name) }),
        schema,
        example: (route.example[part] as Json | undefined)?.[name],
      };
    }),
  );
}

function requestBodyOf({ body, example }: Route, components: Components): Json | undefined {
  if (body === undefined) return undefined;
  if (body === 'bytes')
    return {
      required: true,
      content: { 'application/octet-stream': { schema: FILE, example: example.body }, '*/*': { schema: ANY_BYTES } },
    };
  if (body === 'multipart') {
    const schema = { type: 'object', properties: { file: { type: 'array', items: FILE } } };
    return { required: true, content: { 'multipart/form-data': { schema } } };
  }
  const content = { 'application/json': { schema: components.convert(body, 'input'), example: example.body } };
  return { required: !body.safeParse({}).success, content };
}

function successesOf(
  { statuses = [200], reply, produces = [], example }: Route,
  components: Components,
): [number, Json][] {
  const content: Json = {};
  if (reply) content['application/json'] = { schema: components.convert(reply, 'output'), example: example.reply };
  // Text that stands in for JSON holds the same model. Saying so asks nothing more of a string, and keeps generated
  // clients from typing every answer of the route as "the model, or any string".
  const model = reply && { ...components.resolved(components.convert(reply, 'output')), type: undefined };
  const schema = { type: 'string', allOf: model && [model] };
  for (const type of produces) content[type] = { schema, example: reply ? undefined : example.reply };
  const descriptions: Record<number, string> = { 201: 'Made.', 202: 'Accepted, and not finished yet.' };
  return statuses.map((status) => [
    status,
    { description: descriptions[status] ?? 'Done.', content: status === 204 ? undefined : content },
  ]);
}

function refusalsOf(route: Route, components: Components): [number, Json][] {
  const schema = components.convert(problemSchema, 'output');
  const codes = errorsOf(route);
  return [...new Set(codes.map((code) => statusOfCode[code]))].map((status) => {
    const own = codes.filter((code) => statusOfCode[code] === status);
    const retryAfter = { description: 'Seconds to wait.', schema: { type: 'integer' } };
    const response = {
      description: own.map((code) => `\`${code}\``).join(', '),
      'x-codes': own,
      headers: status === 429 || status === 503 ? { 'Retry-After': retryAfter } : undefined,
      content: { 'application/problem+json': { schema } },
    };
    return [status, response];
  });
}

/** The OpenAPI 3.1 description of every route. */
export function openApiDocument(version: string): Json {
  const components = new Components();
  const paths: Record<string, Json> = {};
  for (const [operationId, route] of allRoutes) {
    (paths[route.path] ??= {})[route.method.toLowerCase()] = {
      operationId,
      tags: [route.tag],
      summary: route.summary,
      description: route.description,
      security: SECURITY[route.access ?? 'key'],
      parameters: parametersOf(route, components),
      requestBody: requestBodyOf(route, components),
      responses: Object.fromEntries([...successesOf(route, components), ...refusalsOf(route, components)]),
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Wordmill', version, description: INTRODUCTION, license: { name: 'MIT', identifier: 'MIT' } },
    // Relative to this document, so it holds behind a proxy's sub-path too.
    servers: [{ url: '.' }],
    tags: [...new Set([...allRoutes.values()].map(({ tag }) => tag))].map((name) => ({ name })),
    paths,
    components: { schemas: components.schemas, securitySchemes: SECURITY_SCHEMES },
  };
}
