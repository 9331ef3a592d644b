import type { Span, TextSource } from '@wordmill/text';

/** A hit as it is written, and the text on either side of it. Put together they read as the book does. */
export type Context = Readonly<{ left: string; match: string; right: string }>;

/** Room for three-byte letters, and for indents and blank lines, which shrink to one space. */
const BYTES_A_CHARACTER = 4;
const NEARBY_BYTES = 2 ** 20;

/** Any run of white space and control characters but a single plain space, which is nearly all of them. */
const UNEVEN_SPACE = / [\s\p{Cc}]+|(?:[^\S ]|\p{Cc})[\s\p{Cc}]*/gu;

/** On one line, without control characters. */
export function flowed(text: string): string {
  return text.replaceAll('\uFEFF', '').replace(UNEVEN_SPACE, ' ');
}

const isContinuation = (byte: number | undefined): boolean => ((byte ?? 0) & 0xc0) === 0x80;

// Both of these leave out a word that the edge would cut, unless it is most of the context, as in Chinese.

function lastOf(text: string, width: number, isWhole: boolean): string {
  if (isWhole && text.length <= width) return text;
  const cut = Math.max(0, text.length - width);
  const space = text.indexOf(' ', cut - 1);
  return space >= 0 && space < cut + width / 2 ? text.slice(space) : text.slice(cut).replace(/^\p{Cs}/u, '');
}

function firstOf(text: string, width: number, isWhole: boolean): string {
  if (isWhole && text.length <= width) return text;
  const space = text.lastIndexOf(' ', width);
  return space > Math.min(width, text.length) - width / 2
    ? text.slice(0, Math.max(0, space))
    : text.slice(0, width).replace(/\p{Cs}$/u, '');
}

function contextIn(bytes: Buffer, offset: number, hit: Span, text: Span, width: number): Context {
  const decode = (start: number, end: number): string => flowed(bytes.toString('utf8', start - offset, end - offset));
  let start = Math.max(text.start, hit.start - BYTES_A_CHARACTER * width);
  let end = Math.min(text.end, hit.end + BYTES_A_CHARACTER * width);
  while (isContinuation(bytes[start - offset])) start++;
  while (end < text.end && isContinuation(bytes[end - offset])) end--;
  return {
    left: lastOf(decode(start, hit.start), width, start === text.start).trimStart(),
    match: decode(hit.start, hit.end),
    right: firstOf(decode(hit.end, end), width, end === text.end).trimEnd(),
  };
}

/** Each hit with up to `width` characters on either side. Hits that lie near each other share one read. */
export async function contextsOf(text: TextSource, hits: readonly Span[], width: number): Promise<Context[]> {
  const reach = BYTES_A_CHARACTER * width + 1;
  const order = [...hits.keys()].sort((a, b) => hits[a]!.start - hits[b]!.start);
  const contexts = new Array<Context>(hits.length);
  for (let first = 0, last = 0; first < order.length; first = last) {
    const start = Math.max(text.start, hits[order[first]!]!.start - reach);
    let end = start;
    for (; last < order.length && hits[order[last]!]!.start < start + NEARBY_BYTES; last++) {
      end = Math.max(end, Math.min(text.end, hits[order[last]!]!.end + reach));
    }
    const read = await text.read(start, end);
    const bytes = Buffer.from(read.buffer, read.byteOffset, read.length);
    for (const i of order.slice(first, last)) contexts[i] = contextIn(bytes, start, hits[i]!, text, width);
  }
  return contexts;
}
