import type { Span, TextSource } from '@wordmill/text';

/** A hit as it is written, and the text on either side of it. Put together they read as the book does. */
export type Context = Readonly<{ left: string; match: string; right: string }>;

/** Room for three-byte letters, and for indents and blank lines, which shrink to one space. */
const BYTES_A_CHARACTER = 4;
const NEARBY_BYTES = 16 * 1024;
const LONGEST_READ = 2 ** 20;
const READS_AT_ONCE = 8;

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

/** The bytes of a hit's tokens, and how many characters at either end are not part of it. */
export type WrittenHit = Span & Readonly<{ head: number; tail: number }>;

/** How much of a text holds its first so many letters. A token may have a line's end inside it. */
function reachOf(text: string, letters: number): number {
  let at = 0;
  for (let left = letters; at < text.length && (left > 0 || text[at] === ' '); at++) if (text[at] !== ' ') left--;
  return at;
}

function contextIn(bytes: Buffer, offset: number, hit: WrittenHit, text: Span, width: number): Context {
  const decode = (start: number, end: number): string => flowed(bytes.toString('utf8', start - offset, end - offset));
  let start = Math.max(text.start, hit.start - BYTES_A_CHARACTER * width);
  let end = Math.min(text.end, hit.end + BYTES_A_CHARACTER * width);
  while (isContinuation(bytes[start - offset])) start++;
  while (end < text.end && isContinuation(bytes[end - offset])) end--;
  const tokens = decode(hit.start, hit.end);
  const from = reachOf(tokens, hit.head);
  const to = hit.tail === 0 ? tokens.length : tokens.length - reachOf(tokens.split('').reverse().join(''), hit.tail);
  return {
    left: lastOf(decode(start, hit.start) + tokens.slice(0, from), width, start === text.start).trimStart(),
    match: tokens.slice(from, to),
    right: firstOf(tokens.slice(to) + decode(hit.end, end), width, end === text.end).trimEnd(),
  };
}

/** Looks at the text of each span, which are in order, and `reach` bytes around it. Those near each other share one read. */
export async function readAround<S extends Span, T>(
  text: TextSource,
  spans: readonly S[],
  reach: number,
  look: (span: S, bytes: Buffer, offset: number) => T,
): Promise<T[]> {
  const groups: { start: number; end: number; spans: S[] }[] = [];
  for (const span of spans) {
    const [start, end] = [Math.max(text.start, span.start - reach), Math.min(text.end, span.end + reach)];
    const last = groups.at(-1);
    if (last && start < last.end + NEARBY_BYTES && end < last.start + LONGEST_READ) {
      last.end = Math.max(last.end, end);
      last.spans.push(span);
    } else groups.push({ start, end, spans: [span] });
  }
  const seen: T[] = [];
  for (let first = 0; first < groups.length; first += READS_AT_ONCE) {
    const some = groups.slice(first, first + READS_AT_ONCE);
    const reads = await Promise.all(some.map(({ start, end }) => text.read(start, end)));
    reads.forEach((read, i) => {
      const bytes = Buffer.from(read.buffer, read.byteOffset, read.length);
      for (const span of some[i]!.spans) seen.push(look(span, bytes, some[i]!.start));
    });
  }
  return seen;
}

/** Each hit, which are in order, with up to `width` characters on either side. */
export function contextsOf(text: TextSource, hits: readonly WrittenHit[], width: number): Promise<Context[]> {
  return readAround(text, hits, BYTES_A_CHARACTER * width + 1, (hit, bytes, offset) =>
    contextIn(bytes, offset, hit, text, width),
  );
}
