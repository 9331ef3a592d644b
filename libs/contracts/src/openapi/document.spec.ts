import { spawnSync } from 'node:child_process';
import { allRoutes } from '../routes';
import { openApiDocument } from './document';

describe('the OpenAPI document', () => {
  it('is valid OpenAPI 3.1, and every reference in it resolves', () => {
    // In a process of its own, because the validator is an ES module.
    const validate = `
      import { json } from 'node:stream/consumers';
      import { Validator } from '@seriousme/openapi-schema-validator';
      const validator = new Validator();
      console.log(JSON.stringify({ ...(await validator.validate(await json(process.stdin))), is: validator.version }));`;
    const input = JSON.stringify(openApiDocument('1.0.0'));
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', validate], { input });
    expect(JSON.parse(stdout.toString())).toEqual({ valid: true, is: '3.1' });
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
