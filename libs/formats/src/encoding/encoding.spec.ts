import { isUtf8 } from 'node:buffer';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decodeText } from '../decode-text';
import { PROSE } from '../testing/prose';
import { read, refusalOf } from '../testing/read';
import { Utf8Check } from './utf8-check';

const windows = (text: string) => iconv.encode(text, 'windows-1252');

describe('reading encodings', () => {
  it('leaves UTF-8 where it is, and says nothing', async () => {
    expect(await read(PROSE.en)).toMatchObject({ file: undefined, text: PROSE.en, encoding: 'utf-8', notices: [] });
  });

  it('keeps a byte-order mark out of the first word', async () => {
    expect(await read('\ufeffThe cat, the hat.')).toMatchObject({ file: undefined, text: 'The cat, the hat.' });
  });

  it('reads an empty file as an empty text, and says so', async () => {
    expect(await read('')).toMatchObject({ text: '', format: 'text', findings: [{ code: 'empty-file' }] });
  });

  it('leaves out the padding that old systems add', async () => {
    expect((await read('last word\r\n\x1a\0\0\0')).text).toBe('last word\r\n');
  });

  it('does not read UTF-16 as single bytes', async () => {
    const bytes = Buffer.from('//5XAGEAcgBtACAAYwBhAGYA6QAgAGgAZQByAGUALgA=', 'base64');
    expect((await read(bytes)).text).toBe('Warm café here.');
  });

  it('does not turn Windows-1252 punctuation into control characters', async () => {
    expect((await read(Buffer.from('SXSScyBsYXRll2dvLg==', 'base64'))).text).toBe('It’s late—go.');
  });

  it.each(['utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])('reads %s with or without a mark', async (encoding) => {
    for (const text of ['cat', PROSE.en, PROSE.fr, PROSE.ru, PROSE.zh, PROSE.ja]) {
      // Without a mark, the detector needs a sentence, and in UTF-16 an alphabet.
      const tells = text !== 'cat' && (encoding.includes('32') || ![PROSE.zh, PROSE.ja].includes(text));
      expect((await read(iconv.encode(text, encoding), { encoding })).text).toBe(text);
      for (const addBOM of tells ? [true, false] : [true]) {
        const notices = expect.arrayContaining([expect.stringContaining(encoding)]);
        expect(await read(iconv.encode(text, encoding, { addBOM }))).toMatchObject({ text, encoding, notices });
      }
    }
  });

  it.each([
    ['windows-1252', PROSE.fr],
    ['windows-1252', PROSE.de],
    ['windows-1252', PROSE.pt],
    ['windows-1252', 'café'],
    ['ibm866', PROSE.ru],
    ['windows-1251', 'книга\nстол\nокно'],
    ['iso-8859-13', 'Močiutė išėjo į mišką uogų rinkti.'],
    ['windows-1250', PROSE.pl],
    ['iso-8859-2', PROSE.pl],
    ['windows-1251', PROSE.ru],
    ['koi8-r', PROSE.ru],
    ['iso-8859-7', PROSE.el],
    ['gb18030', PROSE.zh],
    ['shift_jis', PROSE.ja],
    ['euc-jp', PROSE.ja],
  ])('guesses %s and says so (%#)', async (encoding, text) => {
    const prepared = await read(iconv.encode(text, encoding));
    expect(prepared.text).toBe(text);
    expect(prepared.notices[0]).toContain(`guessed to be ${encoding}`);
  });

  it('reads a file that is ASCII for megabytes and Windows-1252 after that', async () => {
    const text = 'plain old words\n'.repeat(300_000) + PROSE.fr;
    const prepared = await read(windows(text));
    expect(prepared.encoding).toBe('windows-1252');
    expect(prepared.text === text).toBe(true);
  });

  it('reads a file pasted together from two encodings in one, and names it', async () => {
    const { text, findings } = await read(Buffer.concat([Buffer.from('Naïve. '), windows(PROSE.de)]));
    expect(text).toContain(PROSE.de);
    expect(findings[0]).toMatchObject({ code: 'encoding-guessed', encoding: 'windows-1252' });
  });

  it('believes a UTF-8 mark over a stray byte, and is not put off by a last character that is cut short', async () => {
    const marked = await read(Buffer.concat([Buffer.from(`\ufeff${PROSE.ru}`), Buffer.of(0x92)]));
    expect(marked.text).toBe(`${PROSE.ru}\ufffd`);
    expect(marked.findings.map(({ code }) => code)).toEqual(['encoding-marked', 'invalid-bytes']);
    expect((await read(Buffer.from(PROSE.ru).subarray(0, -2))).text).toContain('Мельник');
  });

  it('reads Mac Roman when it is named', async () => {
    expect((await read(iconv.encode(PROSE.fr, 'macintosh'), { encoding: 'MacRoman' })).text).toBe(PROSE.fr);
  });

  it('reads seven-bit Japanese, though it is valid UTF-8', async () => {
    expect((await read('\x1b$BF|K\\\x1b(B')).text).toBe('日本');
  });

  it.each(['utf-16le', 'utf-16be'])('finds the byte order of %s when only utf-16 is named', async (encoding) => {
    for (const text of [PROSE.ru, `${'─'.repeat(60)}\n${PROSE.de}`]) {
      for (const addBOM of [true, false]) {
        expect((await read(iconv.encode(text, encoding, { addBOM }), { encoding: 'utf-16' })).text).toBe(text);
      }
    }
  });

  it.each(['\x1a', '\0'.repeat(100)])('does not guess from the padding of an old file (%#)', async (padding) => {
    for (const text of ['café', PROSE.de]) expect((await read(windows(text + padding))).text).toBe(text);
  });

  it.each(['\x1a\r\n', '\x07\n', '\x1b[1m', '_\b_\b_\b', '\0\r\n'])(
    'guesses the same beside the control characters %j',
    async (controls) => {
      expect((await read(windows(`un café noir, merci beaucoup ${controls}`))).text).toContain('café');
      expect((await read(iconv.encode(PROSE.ru + controls, 'windows-1251'))).text).toContain(PROSE.ru);
    },
  );

  it('believes the encoding that a page declares, unless the page is UTF-8', async () => {
    const page = '<html><meta charset="koi8-r"><p>да</p>';
    expect((await read(iconv.encode(page, 'koi8-r'))).words).toEqual(['да']);
    expect((await read(page)).words).toEqual(['да']);
  });

  it.each(['cp866', 'UTF16', 'UTF_16BE', 'MacCyrillic'])('obeys encoding=%s without a notice', async (encoding) => {
    expect(await read(iconv.encode('да нет', encoding), { encoding })).toMatchObject({ text: 'да нет', notices: [] });
  });

  it('says so when bytes do not fit the given encoding', async () => {
    expect((await read(windows('café noir'), { encoding: 'utf8' })).notices[0]).toContain('not valid utf-8');
  });

  it.each(['klingon', 'base64', 'constructor', '__proto__'])('refuses encoding=%s by name', async (encoding) => {
    expect(await refusalOf('a', { encoding })).toEqual({
      code: 'unknown-encoding',
      detail: expect.stringContaining(encoding),
    });
  });

  it('decodes a small file as it stands, markup and all', async () => {
    const text = '# Zoë\n\n<p>8H CAFÉ</p>';
    for (const bytes of [Buffer.from(`\ufeff${text}`), windows(text), iconv.encode(text, 'utf-16')]) {
      expect(await decodeText(bytes)).toMatchObject({ value: { text } });
    }
  });
});

describe('a stream cut anywhere', () => {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }).map((text) => Buffer.from(text)) },
    fc.uint8Array({ min: 0x80, maxLength: 2 }),
  );
  const bytes = fc.array(piece, { maxLength: 6 }).map((pieces) => Buffer.concat(pieces));
  const cut = (whole: Buffer, step: number) =>
    Array.from({ length: Math.ceil(whole.length / step) }, (_, at) => whole.subarray(at * step, (at + 1) * step));

  it('is UTF-8 exactly when its whole is', () => {
    const property = fc.property(bytes, fc.integer({ min: 1, max: 7 }), (whole, step) => {
      const check = new Utf8Check();
      for (const chunk of cut(whole, step)) check.push(chunk);
      expect(check.end()).toBe(isUtf8(whole));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
