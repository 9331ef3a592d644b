import { createHash } from 'node:crypto';
import { PNG } from '../testing/files';
import { read, refusalOf } from '../testing/read';
import { markupOf } from './markup';

const noise = createHash('shake256', { outputLength: 3000 }).update('noise').digest();
const latin1 = (text: string) => Buffer.from(text, 'latin1');

describe('telling a format by content', () => {
  it.each([
    [
      'italics, stars and indents',
      'It was _very_ odd.\n\n    *    *    *\n\n    An indented verse\n\n* A note.\n**Bold** too.',
    ],
    ['an underlined title and lists', 'OWLS\n====\n\n1. First\n2. Second\n\n- one\n- two\n\n> quoted\n'],
    ['numbers and notes', '#1 in the charts[1](see below), and # of copies sold.\n#hashtag'],
    ['a word list', 'aa\nab\nhtml\nbody\n'],
    ['a word list with comments', '# Five letters\r\n\r\ncold\r\ncord\r\n# more\r\ncard\r\nward\r\n'],
    ['a word list with old Mac line ends', '# Words\rcold\rcord\rcard\r'],
    ['a chat log', '<a> hello there\n<b> is 1 < 2 > 0?\n'],
    ['prose about markup', 'Write <p> to open a paragraph and </p> to close it, inside <html>.'],
    ['prose that begins like a binary file', 'BMW and MZ made motorcycles; %PDF-1.4 opens a PDF.'],
    ['a stray control character', 'one\0two\fthree'],
    ['one heading in a long text', `${'Some plain words.\n'.repeat(900)}\n# 5 was empty\n\n- so\n`],
  ])('keeps %s as plain text, byte for byte', async (_, text) => {
    expect(await read(text)).toMatchObject({ format: 'text', file: undefined, text });
  });

  it.each([
    ['markdown', '# Owls\n\nThey hunt.'],
    ['markdown', 'See [the owls](https://example.org/owls).'],
    ['markdown', 'Owls\n\n## Food\n\n- mice\n- voles'],
    ['markdown', '---\ntitle: Owls\n---\nThey hunt.'],
    ['markdown', '<p align="center">Owls</p>\n\n# Owls\n\n## Food of owls'],
    ['html', '\ufeff\n<!-- saved -->\n<!DOCTYPE HTML>Owls'],
    ['html', '<?xml version="1.0"?>\n<html xmlns="x">'],
    ['html', '<p>Owls<p>hunt'],
    ['xml', '<?xml version="1.0"?><TEI/>'],
  ])('sees %s in %j', (markup, text) => {
    expect(markupOf(text)).toBe(markup);
  });

  it.each([
    ['PNG image', PNG],
    ['JPEG image', latin1('\xff\xd8\xff\xe0\0\x10JFIF')],
    ['GIF image', latin1('GIF89a\x01\0\x01\0\x80\0\0')],
    ['SVG image', '<?xml version="1.0"?><svg width="1"><text>a</text></svg>'],
    ['old Office document', latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')],
    ['binary data', noise],
    ['binary data', Buffer.concat([latin1('\xff\xfe'), noise])],
    ['binary data', Buffer.alloc(100)],
    ['binary data', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
  ])('refuses %s by name (%#)', async (kind, bytes) => {
    expect(await refusalOf(bytes)).toEqual({ code: 'unsupported-format', detail: expect.stringContaining(kind) });
  });

  it('refuses an image whatever encoding is given', async () => {
    expect((await refusalOf(PNG, { encoding: 'utf-16' })).code).toBe('unsupported-format');
  });
});
