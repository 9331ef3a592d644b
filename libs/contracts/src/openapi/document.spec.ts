import { Validator } from '@seriousme/openapi-schema-validator';
import { allRoutes } from '../routes';
import { openApiDocument } from './document';

describe('the OpenAPI document', () => {
  it('is valid OpenAPI 3.1, and every reference in it resolves', async () => {
    const validator = new Validator();
    expect(await validator.validate(JSON.parse(JSON.stringify(openApiDocument('1.0.0'))))).toEqual({ valid: true });
    expect(validator.version).toBe('3.1');
  });

  it.each([...allRoutes])('has an example of %s that fits its schemas', (_, route) => {
    for (const part of ['params', 'query', 'headers', 'body', 'reply'] as const) {
      const schema = route[part];
      if (typeof schema === 'object')
        expect([part, schema.safeParse(route.example[part] ?? {}).error]).toEqual([part, undefined]);
    }
    const inPath = [...route.path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
    expect(Object.keys(route.params?.shape ?? {})).toEqual(inPath);
  });
});
