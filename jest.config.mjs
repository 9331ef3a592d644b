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

export default {
  roots: ['apps', 'libs', 'tools'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  globalSetup: './tools/test/start-servers.ts',
  globalTeardown: './tools/test/stop-servers.ts',
  sandboxInjectedGlobals: HOT_GLOBALS.split(' '),
  testTimeout: 120_000,
  // One more than two cores need, as a suite that waits for a server leaves its core idle.
  maxWorkers: 3,
  workerIdleMemoryLimit: '1GB',
};
