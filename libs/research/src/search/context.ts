import type { Span, TextSource } from '@wordmill/text';

/** A hit as it is written, and the text on either side of it. Put together they read as the book does. */
export type Context = Readonly<{ left: string; match: string; right: string }>;

/** Room for three-byte letters, and for indents and blank lines, which shrink to one space. */
const BYTES_A_CHARACTER = 6;
const NEARBY_BYTES = 2 ** 20;

/** On one line, without control characters. */
export function flowed(text: string): string {
  return text.replaceAll('\uFEFF', '').replace(/[\s\p{Cc}]+/gu, ' ');
}

const isContinuation = (byte: number | undefined): boolean => ((byte ?? 0) & 0xc0) === 0x80;

/** Up to `width` characters, nearest the hit first. A word that the edge would cut is left out, if there are spaces. */
function nearest(characters: readonly string[], width: number, atEdgeOfBook: boolean): string[] {
  if (characters.length <= width && atEdgeOfBook) return [...characters];
  const space = characters.lastIndexOf(' ', width);
  return characters.slice(0, space > width / 2 || (space > 0 && characters.length <= width) ? space : width);
}

function contextIn(bytes: Buffer, offset: number, hit: Span, text: Span, width: number): Context {
  const decode = (start: number, end: number): string => flowed(bytes.toString('utf8', start - offset, end - offset));
  let start = Math.max(text.start, hit.start - BYTES_A_CHARACTER * width);
  let end = Math.min(text.end, hit.end + BYTES_A_CHARACTER * width);
  while (isContinuation(bytes[start - offset])) start++;
  while (end < text.end && isContinuation(bytes[end - offset])) end--;
  const left = nearest([...decode(start, hit.start)].reverse(), width, start === text.start);
  const right = nearest([...decode(hit.end, end)], width, end === text.end);
  return {
    left: left.reverse().join('').trimStart(),
    match: decode(hit.start, hit.end),
    right: right.join('').trimEnd(),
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
