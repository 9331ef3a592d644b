import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8')).compilerOptions;

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    // No decorator metadata, as in the build, so a forgotten @Inject fails here too.
    transform: { legacyDecorator: true, react: { runtime: 'automatic' } },
  },
};

export default {
  roots: ['apps', 'libs', 'tools'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  globalSetup: './tools/test/start-servers.ts',
  globalTeardown: './tools/test/stop-servers.ts',
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
};
