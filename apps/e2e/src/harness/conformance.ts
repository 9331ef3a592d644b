import { openApiDocument } from '@wordmill/contracts';
import Ajv from 'ajv/dist/2020';
import type { Answer } from './api';

const document = JSON.parse(JSON.stringify(openApiDocument('0.0.0')));
const ajv = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } }).addSchema(document, 'api');

// Paths with fewer parameters first, as the router prefers them.
const templates = Object.keys(document.paths)
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]*')}$`) }));

function faultOf(method: string, path: string, { status, headers, body }: Answer): string | undefined {
  if (status === 500) return 'a failure of its own';
  const found = templates.find(({ template, pattern }) => pattern.test(path) && method in document.paths[template]);
  if (!found)
    return status < 400 && path.startsWith('/v1/') ? 'an answer on a route that is not documented' : undefined;

  const response = document.paths[found.template][method].responses[status];
  if (!response) return 'a status that is not documented';
  if (response['x-codes']?.includes(body.code) === false) return 'an error code that is not documented';
  const type = headers.get('content-type')?.split(';')[0];
  if (type === undefined) return response.content ? 'no content' : undefined;
  if (!response.content?.[type]) return `${type}, which is not documented`;

  const steps = ['paths', found.template, method, 'responses', status, 'content', type, 'schema'];
  const pointer = steps.map((step) => encodeURIComponent(String(step).replaceAll('/', '~1'))).join('/');
  const validate = ajv.getSchema(`api#/${pointer}`)!;
  return validate(body) ? undefined : `a body in which ${ajv.errorsText(validate.errors)}`;
}

/** Throws unless `/openapi.json` describes this answer. */
export function checkAgainstContract(method: string, path: string, answer: Answer) {
  const fault = faultOf(method.toLowerCase(), new URL(path, 'http://localhost').pathname, answer);
  if (fault)
    throw new Error(`${method} ${path} gave ${fault}: ${answer.status} ${JSON.stringify(answer.body).slice(0, 1000)}`);
}
