import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { wantsColour } from './colour';
import { readText, withText } from './open-text';
import { progressBar } from './progress-bar';
import { openPrompt } from './prompt';

describe('opening a file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wordmill-terminal-'));
  const saved = (name: string, content: Buffer | string) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  afterAll(() => rmSync(folder, { recursive: true }));

  it('gives the text of any format', async () => {
    const file = saved('owls.gz', gzipSync('<p>Owls hunt.</p>'));
    expect(await readText(file, {})).toMatchObject({ name: 'owls.gz', text: 'Owls hunt.\n' });
  });

  it('removes its temporary text even when the work fails', async () => {
    let temporary = '';
    const work = withText(saved('wide.txt', Buffer.from('\ufeffowls', 'utf16le')), {}, ({ path }) => {
      temporary = path;
      return Promise.reject(new Error(`exists: ${existsSync(path)}`));
    });
    await expect(work).rejects.toThrow('exists: true');
    expect(existsSync(temporary)).toBe(false);
  });

  it('names the file and the cause when it cannot be read', async () => {
    await expect(readText(join(folder, 'gone.txt'), {})).rejects.toThrow('gone.txt: There is no such file.');
    await expect(readText(folder, {})).rejects.toThrow('is a folder');
    await expect(readText(saved('a.bin', Buffer.alloc(9)), {})).rejects.toThrow('a.bin: The file is binary data');
  });
});

describe('colour', () => {
  it.each([
    [true, {}, true],
    [false, {}, false],
    [true, { NO_COLOR: '1' }, false],
    [true, { NO_COLOR: '' }, true],
    [true, { TERM: 'dumb' }, false],
    [false, { FORCE_COLOR: '1' }, true],
  ])('on a terminal (%s) with %j is %s', (isTTY, env, wanted) => {
    expect(wantsColour({ isTTY }, env)).toBe(wanted);
  });
});

describe('the progress bar', () => {
  beforeEach(() => {
    jest.useFakeTimers();
    jest.replaceProperty(process, 'env', { TERM: 'xterm' });
  });
  afterEach(() => jest.useRealTimers().restoreAllMocks());

  function drawn(isTTY: boolean, milliseconds: number) {
    const writes: string[] = [];
    const bar = progressBar('Counting', { isTTY, columns: 80, write: (text) => writes.push(text) });
    jest.advanceTimersByTime(milliseconds);
    bar.update(1, 2);
    bar.finish();
    return writes;
  }

  it('is drawn on a terminal, then wiped', () => {
    expect(drawn(true, 1000)).toEqual([expect.stringMatching(/Counting █{12}░{12} 50%$/), '\r\x1b[K']);
  });

  it('is not drawn into a pipe, or for quick work', () => {
    expect([...drawn(false, 1000), ...drawn(true, 10)]).toEqual([]);
  });
});

describe('the prompt', () => {
  it('loses no piped line while the program is busy, and ends with the input', async () => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const prompt = openPrompt(input, output);
    input.end('\ufeffcold\r\n\n warm');
    const answers = [];
    for (let asked = 0; asked < 5; asked++) {
      await new Promise(setImmediate);
      answers.push(await prompt.ask('> '));
    }
    expect(answers).toEqual(['cold', '', 'warm', undefined, undefined]);
    expect(String(output.read())).toBe('> cold\n> \n> warm\n> \n> \n');
  });
});
