import { writeFile } from 'node:fs/promises';
import { type Finding, finding } from '../findings';
import type { PlainText } from '../plain-text';
import { isBinary, knownBinary, notReadable } from '../sniff/binary';
import { borrowedBlocksOf, type Source, windowOf } from '../source';
import { isUtf8Window, Utf8Check } from './utf8-check';

/** What is known of a file's encoding before it is read. */
export interface EncodingHints {
  /** The canonical name of the encoding that the user gave. */
  readonly encoding?: string | undefined;
  /** The verdict of a `Utf8Check` over the whole file, which saves reading it again. */
  readonly utf8?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A file's encoding, and what its owner should be told of how that was found. */
export type Encoding = Readonly<{ name: string; findings: readonly Finding[] }>;

const WIDE = /^utf-?(?:16|32)/;
const MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
  ['efbbbf', 'utf-8'],
] as const;
const DECLARATION =
  /^\s*(?=<)[^]{0,4000}?<(?:meta\s[^>]{0,200}?charset|\?xml\s[^>]{0,100}?encoding)\s*=\s*["']?(?!utf)([\w.:-]+)(?![\w.:-])/i;
/** Seven-bit Japanese, which passes for UTF-8, declares its kanji with this escape. */
const JIS_ESCAPE = '\x1b$B';
/** What the detector may answer. Mac Roman and the rarer code pages would claim short texts in Windows-1252. */
const DETECTED = (
  'utf-8 utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 ' +
  'cp1257 cp1258 cp866 cp874 iso8859-2 iso8859-5 iso8859-6 iso8859-7 iso8859-8 iso8859-13 koi8-r koi8-u ' +
  'iso8859-10 iso8859-14 gb18030 big5hkscs cp932 euc_jis_2004 cp949'
).split(' ');
const SAMPLE_BYTES = 1 << 16;

const found = (code: `encoding-${'marked' | 'declared' | 'guessed'}`, name: string): Encoding => ({
  name,
  findings: [finding({ code, encoding: name })],
});

async function named(label: string | null | undefined): Promise<string | undefined> {
  return label ? (await import('./recode')).encodingNamed(label) : undefined;
}

/** What the user says, or else the file's byte-order mark, or else its markup. */
async function declaredEncoding(head: Buffer, given?: string, marked?: string): Promise<Encoding | undefined> {
  if (given !== undefined) return { name: given, findings: [] };
  if (marked !== undefined) return found('encoding-marked', marked);
  const name = await named(DECLARATION.exec(head.toString('latin1'))?.[1]);
  return name === undefined ? undefined : found('encoding-declared', name);
}

/** The bytes from the line at which a source stops being UTF-8, or a little before; nothing if it never does. */
async function whereUtf8Fails(source: Source, signal: AbortSignal | undefined): Promise<Buffer | undefined> {
  const check = new Utf8Check();
  let at = 0;
  for await (const block of borrowedBlocksOf(source)) {
    signal?.throwIfAborted();
    if (!check.push(block) || (at + block.length === source.size && !check.end())) {
      let from = 0;
      const passes = (piece: Buffer): boolean => isUtf8Window(piece, false);
      while (from + SAMPLE_BYTES < block.length && passes(block.subarray(from, from + SAMPLE_BYTES)))
        from += SAMPLE_BYTES;
      return windowOf(source, from === 0 ? at : at + block.lastIndexOf('\n', from) + 1, 2 * SAMPLE_BYTES);
    }
    at += block.length;
  }
  return undefined;
}

/**
 * The encoding that the user or the file declares; else nothing, for valid UTF-8; else the detector's answer. It refuses
 * a file that is no text, and loads no package for UTF-8.
 */
export async function chooseEncoding(
  source: Source,
  head: Buffer,
  { encoding, utf8, signal }: EncodingHints,
): Promise<Encoding | undefined> {
  const marked = MARKS.find(([mark]) => head.toString('hex', 0, 4).startsWith(mark))?.[1];
  // UTF-16 and UTF-32 look like binary data, and sound files can begin with their marks.
  const mayBeWide = WIDE.test(marked ?? '') || isBinary(head);
  const known = knownBinary(head, mayBeWide);
  if (known !== undefined) throw known;
  if (encoding === undefined && !mayBeWide && head.includes(JIS_ESCAPE))
    return found('encoding-guessed', 'iso-2022-jp');

  const mayBeUtf8 = !mayBeWide && (encoding ?? 'utf-8') === 'utf-8';
  const sample = !mayBeUtf8 ? head : utf8 ? undefined : await whereUtf8Fails(source, signal);
  if (sample === undefined) return undefined;
  const declared = await declaredEncoding(head, encoding, marked);
  if (declared && !mayBeWide) return declared;

  // The detector takes a text with a stray control character for binary data.
  const shown = mayBeWide ? sample : sample.filter((byte) => byte >= 0x20 || (byte >= 0x09 && byte <= 0x0d));
  const guess = await named((await import('jschardet')).detect(shown, { detectEncodings: DETECTED }).encoding);
  // Plain "utf-16" names no byte order.
  if (encoding !== undefined && WIDE.test(encoding))
    return { name: guess?.startsWith(encoding) ? guess : encoding, findings: [] };
  if (guess === undefined || (mayBeWide && !WIDE.test(guess))) throw notReadable('binary data');
  return declared ?? found('encoding-guessed', guess);
}

/** Writes a source in another encoding to `file` as UTF-8, in bounded memory. */
export async function writeAsUtf8(source: Source, encoding: Encoding, file: string): Promise<PlainText> {
  const findings = [...encoding.findings];
  await writeFile(file, (await import('./recode')).recode(source, encoding.name, findings));
  return { file, format: 'text', encoding: encoding.name, findings };
}
