import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// The same code runs from `libs/` under test and from `dist/` when built; both lie under the package's root.
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error(`No package.json above ${__dirname}.`);
  return findRoot(dirname(folder));
}

const root = findRoot(__dirname);

/** The path of something that the build wrote to `dist/`. */
export function builtFile(...path: readonly string[]): string {
  return join(root, 'dist', ...path);
}

/** The built form of `<name>.thread.ts`, to run on a thread or in a child process. */
export function threadFile(name: string): string {
  const files = readdirSync(builtFile('threads')).map((project) => builtFile('threads', project, `${name}.js`));
  const file = files.find((candidate) => existsSync(candidate));
  if (!file) throw new Error(`The thread "${name}" has not been built. Run "npm run build".`);
  return file;
}

/** The version of this release. */
export function releaseVersion(): string {
  return (JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string }).version;
}
