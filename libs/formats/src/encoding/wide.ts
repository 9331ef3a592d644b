import { isControl } from '../sniff/binary';

const MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

const SAMPLE_BYTES = 4096;

// The blocks that running text is written in. Random 16-bit units fall in the first 5% of the time, the second 55%.
const ALPHABETIC = /[\u0900-\u0eff\t-\r -~\u00a0-\u06ff\u1e00-\u1fff\u2010-\u2027]/g;
const EAST_ASIAN = /[\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff9f]|[\ud83c-\ud83e][\udc00-\udfff]/g;
const NOT_TEXT = /[\ue000-\uf8ff\ufffd]/g;
const SEPARATORS = /[ \r\n\u3001\u3002\uff0c]/g;

/** The UTF-16 or UTF-32 form that a byte-order mark announces. */
export function markedEncoding(head: Buffer): string | undefined {
  const start = head.toString('hex', 0, 4);
  const encoding = MARKS.find(([mark]) => start.startsWith(mark))?.[1];
  if (encoding !== 'utf-16le' && encoding !== 'utf-16be') return encoding;
  // Sound files and noise can begin with the same two bytes.
  const text = new TextDecoder(encoding).decode(head.subarray(0, SAMPLE_BYTES));
  return (text.match(NOT_TEXT)?.length ?? 0) > Math.max(2, 0.05 * text.length) ? undefined : encoding;
}

/** How surely a decoding is text, from 0. Any ASCII read in pairs looks Chinese, but has no spaces or full stops. */
function likeness(text: string): number {
  const share = (pattern: RegExp): number => 1 - text.replace(pattern, '').length / text.length;
  const alphabetic = share(ALPHABETIC);
  if (alphabetic + share(EAST_ASIAN) < 0.95) return 0;
  const separators = share(SEPARATORS);
  return alphabetic > 0.9 || separators > 0.02 ? alphabetic + separators : 0;
}

function isUtf32(sample: Buffer, unitAt: (at: number) => number): boolean {
  const units = Array.from({ length: sample.length >> 2 }, (_, index) => unitAt(4 * index));
  return units.every((unit) => unit < 0x20000) && likeness(String.fromCodePoint(...units)) > 0;
}

/** The UTF-16 or UTF-32 form of a text that has no byte-order mark, if it has one of them. */
export function unmarkedEncoding(head: Buffer): string | undefined {
  const sample = head.subarray(0, Math.min(SAMPLE_BYTES, head.length - (head.length % 2)));
  // The high bytes of every alphabet are control characters, which other encodings have no use for.
  if (sample.length < 4 || !sample.some(isControl)) return undefined;
  if (isUtf32(sample, (at) => sample.readUInt32LE(at))) return 'utf-32le';
  if (isUtf32(sample, (at) => sample.readUInt32BE(at))) return 'utf-32be';

  const little = likeness(sample.toString('utf16le'));
  const big = likeness(Buffer.from(sample).swap16().toString('utf16le'));
  if (little === 0 && big === 0) return undefined;
  return little >= big ? 'utf-16le' : 'utf-16be';
}
