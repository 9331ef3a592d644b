import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtFile } from '@wordmill/runtime';

const root = builtFile('..');
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const manual = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...manual.map((name) => `docs/${name}`)];

function anchorsOf(page: string) {
  const headings = [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => heading!.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} -]/gu, '').replaceAll(' ', '-'));
}

describe('the manual', () => {
  it.each(pages)('has no broken link in %s', (page) => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it('lists every page in the README', () => {
    expect(manual.filter((name) => !read('README.md').includes(`(docs/${name})`))).toEqual([]);
  });

  it('names the settings that the code reads, and no others', () => {
    const settingsIn = (text: string) => new Set(text.match(/\bWORDMILL_[A-Z_\d]+/g));
    const documented = settingsIn(pages.map(read).join('\n'));
    documented.delete('WORDMILL_TEST_BROWSER');
    const parts = readdirSync(builtFile('apps/cli/parts')).map((part) => `cli/parts/${part}`);
    const built = settingsIn(
      ['standalone/main.js', 'cli/main.js', ...parts].map((file) => read(`dist/apps/${file}`)).join(),
    );
    const composed = settingsIn(read('docker-compose.yml'));
    expect([...documented].sort()).toEqual([...new Set([...built, ...composed])].sort());
  });
});
