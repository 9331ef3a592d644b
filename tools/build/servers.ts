import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const THREAD_SUFFIX = '.thread.ts';

/** The apps that run on Node. */
export function serverApps(): string[] {
  return readdirSync('apps').filter((app) => existsSync(join('apps', app, 'src/main.ts')));
}

function threadEntries(): { in: string; out: string }[] {
  return ['apps', 'libs']
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(THREAD_SUFFIX))
    .map((file) => ({ in: file, out: `threads/${basename(file, THREAD_SUFFIX)}` }));
}

/** Bundles each app to `dist/apps/<app>/main.js` and each `<name>.thread.ts` to `dist/threads/<name>.js`. */
export async function bundleServers(apps: readonly string[]): Promise<void> {
  await build({
    entryPoints: [
      ...apps.map((app) => ({ in: `apps/${app}/src/main.ts`, out: `apps/${app}/main` })),
      ...threadEntries(),
    ],
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    logLevel: 'warning',
  });
}
