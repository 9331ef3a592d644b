import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { builtFile } from '@wordmill/runtime';

const readRoot = (name: string) => readFileSync(builtFile('..', name), 'utf8');
const declared = Object.keys(JSON.parse(readRoot('package.json')).dependencies);

describe('the runtime dependencies', () => {
  it('are the packages that the built code loads', () => {
    const files = readdirSync(builtFile(), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.[cm]?js$/.test(file) && !file.startsWith(join('apps', 'web')))
      .map((file) => builtFile(file));
    const loaded = files
      .flatMap((file) => [
        ...readFileSync(file, 'utf8').matchAll(/\b(?:require(?:\.resolve)?|import)\("((?:@[^/"]+\/)?[^/"]+)/g),
      ])
      .map(([, name]) => name!)
      .filter((name) => !isBuiltin(name) && !name.startsWith('.'));
    expect([...new Set(loaded)].sort()).toEqual(declared.toSorted());
  });

  it('each have their licence in NOTICE.md', () => {
    const rows = readRoot('NOTICE.md').split('\n');
    const unlisted = declared.filter((name) => {
      const { license } = JSON.parse(readRoot(`node_modules/${name}/package.json`));
      return !rows.some((row) => row.startsWith(`| ${license} `) && row.includes(`\`${name}\``));
    });
    expect(unlisted).toEqual([]);
  });
});

it('installs nothing again before a start, once all is there', () => {
  const script = builtFile('..', 'tools', 'install', 'ensure-installed.mjs');
  const { status, stdout } = spawnSync(process.execPath, [script], { env: { PATH: builtFile() }, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
});
