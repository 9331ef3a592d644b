import { Refused } from '../refusal';
import { binaryKind } from '../sniff/binary';
import { borrowedChunksOf, type Source } from '../source';
import type { Encoding } from './recode';
import { Utf8Check } from './utf8-check';
import { markedEncoding, unmarkedEncoding } from './wide';

/** What is known of a file's encoding before it is read. */
export interface EncodingHints {
  /** The canonical name of the encoding that the user gave. */
  readonly encoding?: string | undefined;
  /** The verdict of a `Utf8Check` over the whole file, which saves reading it again. */
  readonly utf8?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Seven-bit Japanese, which passes for UTF-8, shifts into kanji with this escape. */
const JIS_ESCAPE = '\x1b$B';

async function isAllUtf8(source: Source, signal: AbortSignal | undefined): Promise<boolean> {
  const check = new Utf8Check();
  for await (const chunk of borrowedChunksOf(source)) {
    signal?.throwIfAborted();
    if (!check.push(chunk)) return false;
  }
  return check.end();
}

/**
 * Settles whether a file is `plain` UTF-8, in a known other encoding, or in one that is still to be guessed (`legacy`).
 * It refuses a file that is no text in any encoding, and loads no package.
 */
export async function chooseEncoding(
  source: Source,
  head: Buffer,
  { encoding, utf8, signal }: EncodingHints,
): Promise<Encoding | 'plain' | 'legacy'> {
  const marked = markedEncoding(head);
  const wide = marked ?? unmarkedEncoding(head);
  const kind = binaryKind(head, wide !== undefined || /^utf-?(?:16|32)/.test(encoding ?? ''));
  if (kind !== undefined) throw new Refused('unsupported-format', kind);

  if (encoding !== undefined && encoding !== 'utf-8') {
    // Plain "utf-16" names no byte order.
    return { name: wide?.startsWith(encoding) ? wide : encoding, notices: [] };
  }
  if (encoding === undefined && wide !== undefined) {
    const how = marked ? 'as its byte-order mark says.' : 'which was guessed. Set encoding if that is wrong.';
    return { name: wide, notices: [`Read as ${wide}, ${how}`] };
  }
  if (encoding === undefined && head.includes(JIS_ESCAPE)) {
    return { name: 'iso-2022-jp', notices: ['Read as iso-2022-jp, which was guessed. Set encoding if that is wrong.'] };
  }
  if (utf8 ?? (await isAllUtf8(source, signal))) return 'plain';
  return encoding === undefined ? 'legacy' : { name: encoding, notices: [] };
}
