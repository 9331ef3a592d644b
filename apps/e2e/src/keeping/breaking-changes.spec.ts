import { openApiDocument } from '@wordmill/contracts';
import { breakingChanges } from './breaking-changes';

const today = () => JSON.parse(JSON.stringify(openApiDocument('1.0.0')));
const encode = (document: any) => document.paths['/v1/cipher/encode'].post;
const sent = (document: any) => encode(document).requestBody.content['application/json'].schema;
const stats = (document: any) => document.components.schemas.Stats;
const listBooks = (document: any) => document.paths['/v1/books'].get;

function after(change: (document: any) => unknown) {
  const changed = today();
  change(changed);
  return breakingChanges(today(), changed);
}

describe('comparing OpenAPI documents', () => {
  it('lets routes, optional fields, answers and wider bounds be added', () => {
    const additions = (document: any) => {
      document.paths['/v1/new'] = { get: encode(document) };
      sent(document).properties.more = { type: 'string' };
      sent(document).properties.key.maximum = 99;
      stats(document).properties.more = { type: 'integer' };
      stats(document).required.push('more');
    };
    expect(after(additions)).toEqual([]);
  });

  it.each<[string, (document: any) => unknown]>([
    ['POST /v1/cipher/encode is gone', (d) => delete d.paths['/v1/cipher/encode']],
    ['POST /v1/cipher/encode body needs uppercase', (d) => sent(d).required.push('uppercase')],
    ['POST /v1/cipher/encode body.key has a lower maximum', (d) => (sent(d).properties.key.maximum = 12)],
    ['POST /v1/cipher/encode 400 lost malformed-request', (d) => (encode(d).responses[400]['x-codes'] = [])],
    ['POST /v1/analysis 200.stats.words is gone', (d) => delete stats(d).properties.words],
    ['POST /v1/analysis 200.stats may lack top', (d) => stats(d).required.pop()],
    ['POST /v1/analysis 200.stats.top has another type', (d) => (stats(d).properties.top = { type: 'string' })],
    ['GET /v1/books limit is gone', (d) => (listBooks(d).parameters = [])],
    ['GET /v1/books lets fewer in', (d) => listBooks(d).security.pop()],
  ])('finds that %s', (fault, change) => {
    expect(after(change)).toContain(fault);
  });
});
