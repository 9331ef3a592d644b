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

// Each use of a global goes through the sandbox's interceptor, which makes inner loops several times slower.
const HOT_GLOBALS =
  'Math Number String Object Array Map Set Symbol JSON Uint8Array Uint16Array Uint32Array Int32Array Float64Array';

// These start whole deployments or a second browser. They run with `npm run test:all`, or when they are named.
const SLOWEST = ['tools/chaos/chaos', 'e2e/src/stack', 'e2e/src/s3', 'e2e/src/image', 'web-games-firefox'];
const isThorough =
  process.env.npm_lifecycle_event === 'test:all' || process.argv.slice(2).some((word) => !word.startsWith('-'));

export default {
  roots: ['apps', 'libs', 'tools'],
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: isThorough ? [] : SLOWEST.map((name) => `${name}\\.spec`),
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  globalSetup: './tools/test/start-servers.ts',
  globalTeardown: './tools/test/stop-servers.ts',
  sandboxInjectedGlobals: HOT_GLOBALS.split(' '),
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
};
