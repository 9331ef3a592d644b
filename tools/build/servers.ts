import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';

const THREAD_SUFFIX = '.thread.ts';
/** A `main.ts` runs as it is loaded. A `serve.ts` waits for the command line to call it. */
const PROGRAMS = ['main.ts', 'serve.ts'];

/** Building every schema takes a third of a second, so a bundle gets only the files of the contracts that it uses. */
const usedContractsOnly: Plugin = {
  name: 'used-contracts-only',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      if (!resolveDir.includes(join('libs', 'contracts'))) return undefined;
      const file = join(resolveDir, `${path}.ts`);
      return { path: existsSync(file) ? file : join(resolveDir, path, 'index.ts'), sideEffects: false };
    }),
};

/** A project's program and its threads, each with the place of its bundle in `dist`. */
export function entriesOf(project: string): { in: string; out: string }[] {
  const source = ['apps', 'libs'].map((folder) => join(folder, project, 'src')).find((folder) => existsSync(folder));
  if (!source) throw new Error(`There is no project named ${project}.`);
  return readdirSync(source, { recursive: true, encoding: 'utf8' }).flatMap((file) => {
    if (PROGRAMS.includes(file)) return { in: join(source, file), out: `apps/${project}/${basename(file, '.ts')}` };
    const out = `threads/${project}/${basename(file, THREAD_SUFFIX)}`;
    return file.endsWith(THREAD_SUFFIX) ? { in: join(source, file), out } : [];
  });
}

/** Bundles `main.ts` to `dist/apps/<project>/main.js`, and each `<name>.thread.ts` into `dist/threads/<project>`. */
export async function bundleForNode(projects: readonly string[]): Promise<void> {
  for (const project of projects) rmSync(join('dist/threads', project), { recursive: true, force: true });
  await build({
    entryPoints: projects.flatMap(entriesOf),
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    logLevel: 'warning',
    plugins: [usedContractsOnly],
  });
}
