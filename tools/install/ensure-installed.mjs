// Plain JavaScript, because it runs before any dependency exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

function isInstalled([name, wanted]) {
  // A package under another name is wanted as `npm:name@version`.
  const version = wanted.split('@').at(-1);
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(new URL(manifest, root)) && readJson(manifest).version === version;
}

const { dependencies, devDependencies } = readJson('package.json');

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing dependencies…');
  // Without --ignore-scripts, `prepare` would build once here and the caller once more.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { cwd: root, stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
