// `npm run check-install [tarball|git]`: installs Wordmill as a user would, outside the checkout, and uses it.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addressOf, Program, untilReady } from '@wordmill/stack';

const BOOK = '<html><body><p>The cold cord held a card.</p><p>Ward off the warm rain.</p></body></html>';
const PROGRAM = `
import { analyse, createClient, encode, type Stats } from 'wordmill';
void analyse('book.epub').then(({ words }: Stats) => console.log(words, encode('hello', 3)));
export const count = async (url: string): Promise<number | undefined> =>
  (await createClient({ url }).books.get({ params: { name: 'book' } })).stats?.words;
`;

function run(command: string, cwd: string, input = ''): string {
  try {
    return execSync(command, { cwd, input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] });
  } catch (error) {
    // The compiler and the linters say what is wrong on standard output.
    console.error((error as { stdout?: string }).stdout ?? '');
    throw error;
  }
}

/** Each gives what to hand to `npm install`. */
const SOURCES: Readonly<Record<string, (scratch: string) => string>> = {
  tarball(scratch) {
    run(`npm pack --silent --pack-destination "${scratch}"`, '.');
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
    );
  },
  git: () => `git+${pathToFileURL('.').href}#${run('git rev-parse HEAD', '.').trim()}`,
};

function checkCommands(home: string): void {
  const wordmill = (words: string, input?: string): string => run(`npx --no wordmill ${words}`, home, input);
  writeFileSync(join(home, 'book.html'), BOOK);
  assert.match(wordmill('analyse book.html --json'), /"words": ?11\b/);
  assert.match(wordmill('vocabulary book.html --list rain'), /\train\twater falling/);
  assert.match(wordmill('play ladder book.html --from cold --to warm --human', 'cord\ncard\nward\nwarm\n'), /You win!/);
  assert.match(wordmill('play scrabble --bot medium --seed 1', 'pass\n'), /\bfor \d+/);
}

/** Compiles a strict program against the installed package as a module and as CommonJS, and runs both on an EPUB. */
function checkPackage(home: string): void {
  const tool = (name: string): string => `"${resolve('node_modules/.bin', name)}"`;
  const installed = join(home, 'node_modules/wordmill');
  run(`${tool('publint')} run "${installed}" --strict --pack false`, home);
  run(`npm pack --silent --ignore-scripts "${installed}"`, home);
  run(`${tool('attw')} ${readdirSync(home).find((name) => name.endsWith('.tgz'))!} --entrypoints .`, home);

  copyFileSync('tools/install/book.epub', join(home, 'book.epub'));
  for (const name of ['program.mts', 'program.cts']) writeFileSync(join(home, name), PROGRAM);
  run(
    `node "${resolve('node_modules/typescript/bin/tsc')}" --strict --module nodenext --target es2022 program.mts program.cts`,
    home,
  );
  for (const name of ['program.mjs', 'program.cjs']) assert.equal(run(`node ${name}`, home), '11 khoor\n');
}

async function checkServer(home: string): Promise<void> {
  const command = [process.execPath, join(home, 'node_modules/wordmill/dist/apps/cli/main.js'), 'serve'];
  const flags = ['--port', '0', '--line-port', 'off', '--data', join(home, 'data')];
  const server = new Program('wordmill serve', [...command, ...flags], { cwd: home });
  try {
    const url = await addressOf(server);
    const ask = async (path: string, init?: RequestInit): Promise<string> => {
      const response = await fetch(new URL(path, url), init);
      const text = await response.text();
      assert.ok(response.ok, `${path} gave ${response.status}: ${text}`);
      return text;
    };
    const post = (path: string, body: object): Promise<string> =>
      ask(path, { method: 'POST', body: JSON.stringify(body) });
    await untilReady(url);
    assert.match(await ask(/<script[^>]* src="([^"]+)"/.exec(await ask('/'))![1]!), /Wordmill/);
    assert.match(await ask('/docs/viewer.js'), /SwaggerUIBundle/);
    assert.match(await ask('/v1/books/book?wait=60', { method: 'PUT', body: BOOK }), /"words":11\b/);
    assert.match(await ask('/v1/books/book/concordance?q=cord'), /"total":1\b/);
    assert.match(await ask('/v1/words?anagram=wordmill&books=book'), /"words":\[\]/);
    assert.match(await ask('/v1/dictionary/mill'), /"valid":true/);
    assert.match(await ask('/v1/ladder?from=cold&to=warm'), /"steps":4\b/);
    assert.match(await post('/v1/cipher/crack', { message: 'phhw ph dw qrrq' }), /meet me at noon/);
    const board = Array<string>(15).fill('.'.repeat(15));
    assert.match(await post('/v1/scrabble/moves', { board, rack: 'CARD', books: ['book'] }), /"word":"CARD"/);
    assert.match(run('npx --no wordmill backup --data data', home), /Saved 1 book/);
  } finally {
    await server.stop();
  }
}

async function check(source: string): Promise<void> {
  const make = SOURCES[source];
  if (!make) throw new Error(`Name one of: ${Object.keys(SOURCES).join(', ')}.`);
  const scratch = mkdtempSync(join(tmpdir(), 'wordmill-install-'));
  try {
    const home = join(scratch, 'a home');
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "private": true }');
    run(`npm install --prefer-offline --no-audit --no-fund "${make(scratch)}"`, home);
    checkCommands(home);
    checkPackage(home);
    await checkServer(home);
    console.log(`Installed from ${source}: analyse, play, import, serve and backup work.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function main(sources: readonly string[]): Promise<void> {
  for (const source of sources.length > 0 ? sources : Object.keys(SOURCES)) await check(source);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
