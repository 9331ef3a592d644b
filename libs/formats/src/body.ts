import { type Finding, finding } from './findings';
import { BOILERPLATE_BYTES, footerLength, headerLength, headerRecord, SEAM, seamsAt } from './gutenberg';
import type { ReadingOptions } from './options';
import { withoutPadding } from './sniff/binary';
import { blocksOf, borrowedBlocksOf, type Source, windowOf } from './source';
import type { FileRecord, Span } from './structure';

/** What is left of a UTF-8 text without its boilerplate, and what that said of the book. */
type Trimmed = Readonly<{ findings: readonly Finding[]; record: FileRecord }>;

/** The bytes of a UTF-8 text that are the book itself. */
export type Body = Span & Trimmed;

/** A text up to this size is always searched for a second book and for tags; a larger one only if its ends show some. */
const ALWAYS_SEARCHED_BYTES = 16 << 20;
const TAG_OPENING = String.raw`\[Illustrations?(?=[\]:.\s])`;
/** The tag with what ends it, or else the tag's opening, a caption, and the closing bracket. */
const TAG = /^(\[Illustrations?(?:[.\s]*\]|:[ \t]*(?=((?:[^[\]]|\[[^[\]]*\])*)\])))/i;
const LONGEST_TAG = 4000;
const OVERLAP = 200;

/** Finds the body from the two ends of a text: no byte-order mark, no padding and, unless kept, no boilerplate. */
export async function findBody(
  text: Source,
  boilerplate: ReadingOptions['boilerplate'],
  within: Span = { start: 0, end: text.size },
): Promise<Body> {
  const head = await windowOf(text, within.start, Math.min(BOILERPLATE_BYTES, within.end - within.start));
  const mark = head.toString('utf8', 0, 3) === '\ufeff' ? 3 : 0;
  const header = head.subarray(mark, mark + headerLength(head.subarray(mark)));
  const skipped = boilerplate === 'keep' ? 0 : header.length;
  const start = within.start + mark + skipped;

  const tailStart = Math.max(start, within.end - BOILERPLATE_BYTES);
  const tail = withoutPadding(await windowOf(text, tailStart, within.end - tailStart));
  const footer = boilerplate === 'keep' ? 0 : footerLength(tail);
  const findings = skipped + footer > 0 ? [finding({ code: 'boilerplate-skipped' })] : [];
  return { start, end: tailStart + tail.length - footer, findings, record: headerRecord(header.toString()) };
}

/** Where Gutenberg's markers and `[Illustration]` tags may be, in one pass over a text. */
async function search(text: Source): Promise<Record<'markers' | 'tags', number[]>> {
  const pattern = new RegExp(`${TAG_OPENING}|${SEAM}`, 'gi');
  const found = { markers: new Set<number>(), tags: new Set<number>() };
  let [at, overlap] = [0, ''];
  for await (const block of borrowedBlocksOf(text)) {
    const bytes = overlap + block.toString('latin1');
    for (const match of bytes.matchAll(pattern))
      found[match[0].startsWith('[') ? 'tags' : 'markers'].add(at - overlap.length + match.index);
    [at, overlap] = [at + block.length, bytes.slice(-OVERLAP)];
  }
  return { markers: [...found.markers], tags: [...found.tags] };
}

/** A body in pieces, without the tags in it. A caption was printed in the book, and stays. */
async function withoutTags(text: Source, { start, end }: Span, tags: readonly number[]): Promise<Span[]> {
  const spans: Span[] = [];
  for (const at of tags) {
    if (at < start || at >= end) continue;
    const [, tag, caption] =
      TAG.exec((await windowOf(text, at, Math.min(LONGEST_TAG, end - at))).toString('latin1')) ?? [];
    if (tag === undefined) continue;
    spans.push({ start, end: at });
    start = at + tag.length;
    if (caption === undefined) continue;
    spans.push({ start, end: start + caption.length });
    start += caption.length + 1;
  }
  return [...spans, { start, end }];
}

/**
 * The parts of a text that are its book, or its books if several were joined: each without its own boilerplate, and
 * without `[Illustration]` tags. Nearly always there is one.
 */
export async function findParts(
  text: Source,
  boilerplate: ReadingOptions['boilerplate'],
): Promise<Trimmed & { spans: Span[] }> {
  const whole = await findBody(text, boilerplate);
  const hasTags = async (): Promise<boolean> =>
    (await windowOf(text, 0, BOILERPLATE_BYTES / 4)).includes('[Illustration');
  const isSearched = text.size <= ALWAYS_SEARCHED_BYTES || whole.findings.length > 0 || (await hasTags());
  const { markers, tags } = boilerplate !== 'keep' && isSearched ? await search(text) : { markers: [], tags: [] };

  const seams = await seamsAt(markers, text);
  const bodies: Body[] = seams.length === 0 ? [whole] : [];
  for (const [index, start] of seams.length === 0 ? [] : [0, ...seams].entries()) {
    bodies.push(await findBody(text, boilerplate, { start, end: seams[index] ?? text.size }));
  }
  const spans: Span[] = [];
  for (const body of bodies) for (const span of await withoutTags(text, body, tags)) spans.push(span);
  const findings = bodies.flatMap((body) => body.findings).slice(0, 1);
  if (spans.length > bodies.length) findings.push(finding({ code: 'illustrations-skipped' }));
  return { spans, findings, record: bodies.length === 1 ? whole.record : {} };
}

/** The bytes of some spans of a text, one after another. */
export async function* bytesOf(text: Source, spans: readonly Span[]): AsyncGenerator<Buffer> {
  for (const { start, end } of spans) yield* blocksOf(text, start, end);
}
