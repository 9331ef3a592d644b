import { Refused } from '../refusal';

/** How much of a file's beginning decides its format. */
export const HEAD_BYTES = 32 * 1024;

/** The container that a file begins as, if it is one that can be opened. */
export function containerOf(head: Buffer): 'gzip' | 'zip' | 'pdf' | 'rtf' | undefined {
  const start = head.toString('latin1', 0, 1024);
  if (start.startsWith('\x1f\x8b')) return 'gzip';
  if (['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].some((signature) => start.startsWith(signature))) return 'zip';
  if (/^(?:\xef\xbb\xbf)?\s*\{\\rtf/.test(start)) return 'rtf';
  // Readers accept a PDF behind a few stray bytes; a text that only speaks of one has no object after the signature.
  if (/^(?:\xef\xbb\xbf)?\s*%PDF-/.test(start) || /%PDF-\d\.\d[^]{0,40}?\d 0 obj/.test(start)) return 'pdf';
  return undefined;
}

const READABLE =
  'Wordmill reads text, Markdown, HTML, EPUB, DOCX, ODT, RTF, PDF and subtitles, also in a gzip or ZIP file.';
const OTHER_ARCHIVE = 'Unpack it, or pack its files as ZIP.';

/** A signature over the first bytes in hexadecimal, what it marks, and what to do instead. */
type Signature = readonly [pattern: RegExp, kind: string, advice?: string];

const hex = (text: string): string => Buffer.from(text, 'latin1').toString('hex');
const at = (offset: number, ...texts: string[]): RegExp =>
  new RegExp(`^.{${2 * offset}}(?:${texts.map(hex).join('|')})`);

/** Signatures that no text begins with. */
const CERTAIN: readonly Signature[] = [
  [at(0, '\x89PNG'), 'a PNG image'],
  [at(0, '\xff\xd8\xff'), 'a JPEG image'],
  [at(0, 'II*\0', 'MM\0*'), 'a TIFF image'],
  [at(0, '\x7fELF', '\xcf\xfa\xed\xfe', '\0asm'), 'a program'],
  [at(0, '7z\xbc\xaf'), 'a 7z archive', OTHER_ARCHIVE],
  [at(0, 'Rar!\x1a'), 'a RAR archive', OTHER_ARCHIVE],
  [at(0, '\xfd7zXZ'), 'an xz archive', OTHER_ARCHIVE],
  [at(0, '\x28\xb5\x2f\xfd'), 'a Zstandard archive', OTHER_ARCHIVE],
  [at(4, '1AY&SY'), 'a bzip2 archive', OTHER_ARCHIVE],
  [at(257, 'ustar\0', 'ustar  \0'), 'a tar archive', OTHER_ARCHIVE],
  [at(0, '%!PS'), 'a PostScript document', 'Convert it to PDF.'],
  [at(0, 'AT&TFORM'), 'a DjVu scan'],
  [at(60, 'BOOKMOBI'), 'a Kindle (MOBI) book', 'Convert it to EPUB; one with DRM cannot be read.'],
  [
    at(0, '\xd0\xcf\x11\xe0'),
    'an old Office document (.doc), or one encrypted with a password',
    'Save it as DOCX without a password.',
  ],
];

/** Signatures that a text could begin with too, so they only name a file that is already known to be binary. */
const LIKELY: readonly Signature[] = [
  [at(0, 'GIF8'), 'a GIF image'],
  [at(0, 'BM'), 'a BMP image'],
  [at(8, 'WEBP'), 'a WebP image'],
  [at(4, 'ftyphei', 'ftypavif'), 'an image'],
  [at(4, 'ftyp'), 'sound or video'],
  [at(0, 'ID3', 'OggS', 'fLaC', 'RIFF', '\x1aE\xdf\xa3'), 'sound or video'],
  [at(0, 'MZ'), 'a program'],
  [at(0, 'SQLite'), 'a database'],
];

/** Random bytes are 10% control characters; a text has a stray one at most. */
const CONTROL_SHARE = 0.02;

/** Whether a byte is a control character that text has no use for. Backspace, Ctrl-Z and escape do occur. */
function isControl(byte: number): boolean {
  return byte < 8 || (byte > 13 && byte < 32 && byte !== 0x1a && byte !== 0x1b);
}

/** The bytes without the NULs and Ctrl-Z with which old systems fill up a text file. */
export function withoutPadding(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1);
}

/** Whether a file's beginning has too many control characters for a text of one byte a character, or UTF-8. */
export function isBinary(head: Buffer): boolean {
  const content = withoutPadding(head);
  if (head.length - content.length > Math.max(content.length, 512) || (content.length === 0 && head[0] === 0))
    return true;
  let controls = 0;
  for (const byte of content.subarray(0, 8192)) if (isControl(byte)) controls++;
  return controls > Math.max(1, CONTROL_SHARE * Math.min(content.length, 8192));
}

/** The refusal of a file of this kind. */
export function notReadable(kind: string, advice = READABLE): Refused {
  return new Refused('unsupported-format', `The file is ${kind}, which cannot be read as text.`, advice);
}

/** The refusal of a file by its signature. One that a text could begin with counts only if the file `looksBinary`. */
export function knownBinary(head: Buffer, looksBinary: boolean): Refused | undefined {
  const start = head.toString('hex', 0, 272);
  const known = [...CERTAIN, ...(looksBinary ? LIKELY : [])].find(([pattern]) => pattern.test(start));
  return known && notReadable(known[1], known[2]);
}
