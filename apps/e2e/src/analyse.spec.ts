import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { builtFile } from '@wordmill/runtime';
import { eventually } from './harness';
import { type CommandOptions, wordmill } from './harness/command';

const cwd = mkdtempSync(join(tmpdir(), 'wordmill-analyse-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const FISH = 'One fish, two fish. Mr. Red-fish swims!';
writeFileSync(join(cwd, 'fish.txt'), FISH);

const run = (command: string, options?: CommandOptions) => wordmill(command.split(' '), { cwd, ...options });
const statsOf = async (command: string, options?: CommandOptions) =>
  JSON.parse((await run(`${command} --json`, options)).stdout);

function start(args: string[], variables = {}) {
  return spawn(process.execPath, [builtFile('apps/cli/main.js'), ...args], {
    cwd,
    env: { ...process.env, ...variables },
  });
}

describe('wordmill analyse', () => {
  it('prints the bare figures as JSON', async () => {
    const once = ['mr', 'one', 'red', 'swims', 'two'].map((word) => ({ word, count: 1 }));
    expect(await statsOf('analyse fish.txt')).toEqual({
      words: 7,
      tokens: 8,
      distinct: 6,
      sentences: 2,
      sentencesByPunctuation: 3,
      top: [{ word: 'fish', count: 3 }, ...once],
    });
  });

  it('prints a report, and saves the same with --out', async () => {
    const { status, stdout } = await run('analyse fish.txt --out report.txt');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^fish\.txt\n[^]*Words +7\n[^]*1\. fish +3\n/);
    expect(readFileSync(join(cwd, 'report.txt'), 'utf8')).toBe(stdout);
  });

  it.each(['analyse', 'analyse -'])('reads standard input as `%s`', async (command) => {
    expect(await statsOf(command, { input: FISH })).toMatchObject({ words: 7, sentences: 2 });
  });

  it('keeps notices out of the JSON', async () => {
    const { stdout, stderr } = await run('analyse --json', { input: Buffer.from('caf\xe9', 'latin1') });
    expect(JSON.parse(stdout).top).toEqual([{ word: 'café', count: 1 }]);
    expect(stderr).toContain('windows-1252');
  });

  it.each([
    ['analyse gone.txt', 'gone.txt: There is no such file.'],
    ['analyse fish.txt --encoding elvish', 'elvish'],
    ['analyse fish.txt --threads 0', 'whole number'],
    ['analyse fish.txt --out fish.txt', 'would overwrite the book'],
  ])('exits with 2 and the cause for `%s`', async (command, cause) => {
    expect(await run(command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  it('still prints a report that cannot be saved', async () => {
    expect(await run('analyse fish.txt --out gone/report.txt')).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('Words'),
      stderr: expect.stringContaining('folder does not exist'),
    });
  });

  it('ends quietly when its reader has gone', async () => {
    const child = start(['analyse', 'fish.txt']);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });

  it('leaves no temporary file at Ctrl-C', async () => {
    const TMPDIR = join(cwd, 'temporary');
    mkdirSync(TMPDIR);
    const child = start(['analyse'], { TMPDIR });
    child.stdin.write('The rest never comes');
    await eventually(() => expect(readdirSync(TMPDIR, { recursive: true })).toHaveLength(2));
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  it('loads no package but its argument parser for plain text', async () => {
    writeFileSync(
      join(cwd, 'spy.cjs'),
      `process.on('exit', () => console.error(Object.keys(require.cache).join(' ')));`,
    );
    const { stderr } = await run('analyse fish.txt', { variables: { NODE_OPTIONS: '--require ./spy.cjs' } });
    expect(new Set(stderr.match(/(?<=node_modules.)[\w@-]+/g))).toEqual(new Set(['commander']));
  });
});

describe('wordmill analyse on a file large enough for two threads', () => {
  const LINES = 1_000_000;
  const large = Buffer.from('The old mill turns. Water runs by.\n'.repeat(LINES));

  it('counts it as one thread does', async () => {
    writeFileSync(join(cwd, 'large.txt'), Buffer.concat([large, Buffer.from('Жёрнов '.repeat(400_000))]));
    const { stdout, stderr } = await run('analyse large.txt --threads 2 --json');
    expect(JSON.parse(stdout)).toMatchObject({ words: 7 * LINES + 400_000, distinct: 8, sentences: 2 * LINES + 1 });
    expect(stderr).toBe('');
    expect(await statsOf('analyse large.txt --threads 1')).toEqual(JSON.parse(stdout));
  });

  it('reads it rightly when it stops being UTF-8 only at the end', async () => {
    writeFileSync(join(cwd, 'large.txt'), Buffer.concat([large, Buffer.from('Don\x92t stop', 'latin1')]));
    const { stdout, stderr } = await run('analyse large.txt --threads 2 --json');
    expect(JSON.parse(stdout).top).toContainEqual({ word: "don't", count: 1 });
    expect(stderr).toContain('windows-1252');
  });

  it("passes on the second thread's refusal", async () => {
    writeFileSync(join(cwd, 'large.txt'), Buffer.concat([large, Buffer.alloc(2 ** 21, 'a')]));
    const refused = { status: 2, stderr: expect.stringContaining('1 MiB of letters') };
    expect(await run('analyse large.txt --threads 2')).toMatchObject(refused);
  });
});

describe('wordmill contains', () => {
  it.each([
    ['contains FISH fish.txt', 0, 'Yes: fish.txt has "fish" 3 times.\n'],
    ['contains fish.txt swims', 0, 'Yes: fish.txt has "swims" once.\n'],
    ['contains swim fish.txt', 1, 'No: fish.txt does not have "swim".\n'],
    ['contains two --json', 0, '{"word":"two","found":true,"count":1}\n'],
    ['contains -q cod', 1, ''],
    ['contains cod gone.txt', 2, ''],
  ])('answers `%s` with %d, as grep does', async (command, status, stdout) => {
    expect(await run(command, { input: FISH })).toMatchObject({ status, stdout });
  });

  it('says why a word with a hyphen is never found', async () => {
    expect((await run('contains red-fish fish.txt')).stderr).toContain('counted as "red" and "fish"');
  });
});
