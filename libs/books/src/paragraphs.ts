import { type Paragraph, parseChapters, Problem, type TextPage, type TextQuery } from '@wordmill/contracts';
import type { Structure } from '@wordmill/formats';
import type { Span } from '@wordmill/text';
import type { OpenBook } from './open-book';
import { chooseChapters, lastUpTo, type Mark, type Outline, placeOf, spansOf, walkTokens } from './outline';

const PAGE_BYTES = 2 ** 16;
/** A longer paragraph is cut at the end of a line or a sentence, and at twice this wherever two tokens lie apart. */
const LONG_PARAGRAPH_BYTES = 2 ** 13;
const LEAD_BYTES = 1024;
/** Nobody wraps text this wide, so a longer line is a paragraph. */
const LONGEST_WRAPPED_LINE = 300;

/** Some of the text, one character for each byte, and where its tokens are written. */
type Stretch = Span & Readonly<{ bytes: Buffer; raw: string; tokens: readonly Span[] }>;

const LINE_BREAK = /\r\n?|\n/g;
// The last of these is the ideographic space.
const INDENT = /^(?:\t| {2}|\xe3\x80\x80)/;
const ENDS_LINE_OR_SENTENCE = /[\r\n.!?]|\xe3\x80\x82/;

async function stretchOf(book: OpenBook, span: Span): Promise<Stretch> {
  const tokens: Span[] = [];
  // A walk starts at the next place where no token can be cut, which may lie past the span's first.
  await walkTokens(book.text, { start: span.start - LEAD_BYTES, end: span.end }, book.language, (start, end) => {
    if (span.start <= start && start < span.end) tokens.push({ start, end });
  });
  const end = Math.max(span.end, tokens.at(-1)?.end ?? 0);
  const bytes = Buffer.from(await book.text.read(span.start, end));
  return { start: span.start, end, bytes, raw: bytes.toString('latin1'), tokens };
}

/** The lines that begin a paragraph: after a blank line, beside one that is not wrapped, or newly indented. */
function openingLines({ raw, start }: Stretch): Set<number> {
  const starts = [0, ...Array.from(raw.matchAll(LINE_BREAK), (found) => found.index + found[0].length)];
  const lines = starts.map((at, i) => raw.slice(at, starts[i + 1]));
  const isBlank = (line: string): boolean => /^[ \t\f\r\n]*$/.test(line);
  const opens = (line: string, before: string | undefined): boolean =>
    before !== undefined &&
    !isBlank(line) &&
    (isBlank(before) ||
      Math.max(line.length, before.length) > LONGEST_WRAPPED_LINE ||
      (INDENT.test(line) && (!INDENT.test(before) || line.startsWith('\xe3'))));
  return new Set(starts.filter((_, i) => opens(lines[i]!, lines[i - 1])).map((at) => start + at));
}

/** Where a stretch's paragraphs begin, each with the index of its first token. No token is ever cut. */
function paragraphStarts(stretch: Stretch, { chapters }: Outline): { offset: number; token: number }[] {
  const { start, end, raw, tokens } = stretch;
  const headings = chapters.map(({ offset }) => offset).filter((offset) => start < offset && offset < end);
  const breaks = [...new Set([...openingLines(stretch), ...headings])].sort((a, b) => b - a);
  const starts = [{ offset: start, token: 0 }];
  for (let token = 0, gapStart = start; token <= tokens.length; gapStart = tokens[token++]?.end ?? end) {
    const gapEnd = tokens[token]?.start ?? end;
    while ((breaks.at(-1) ?? Infinity) <= gapEnd) {
      const offset = breaks.pop()!;
      if (offset >= gapStart) starts.push({ offset, token });
    }
    const length = gapEnd - starts.at(-1)!.offset;
    if (length <= LONG_PARAGRAPH_BYTES || gapStart === gapEnd || token === tokens.length) continue;
    const gap = raw.slice(gapStart - start, gapEnd - start);
    if (length > 2 * LONG_PARAGRAPH_BYTES || ENDS_LINE_OR_SENTENCE.test(gap)) {
      const space = gap.search(/[ \t\r\n][^ \t\r\n]*$/);
      starts.push({ offset: space < 0 ? gapEnd : gapStart + space + 1, token });
    }
  }
  return starts;
}

/** The items in rising order of `field` that may touch a span: those within it, and the one before. */
function near<Field extends string, T extends Readonly<Record<Field, number>>>(
  items: readonly T[],
  field: Field,
  { start, end }: Span,
): T[] {
  const from = lastUpTo(items, field, start)?.[field] ?? start;
  return items.filter((item) => from <= item[field] && item[field] < end);
}

function paragraphOf(
  stretch: Stretch,
  { offset, position, end }: Mark & { end: number },
  outline: Outline,
  { headings, italics }: Structure,
  marked: Span | undefined,
): Paragraph {
  const decoded = (upTo: number): string =>
    stretch.bytes.toString('utf8', offset - stretch.start, upTo - stretch.start);
  const whole = decoded(end);
  const blankLines = /^\s*[\r\n]/.exec(whole)?.[0].length ?? 0;
  const text = whole.slice(blankLines).trimEnd();
  const unitAt = (byte: number): number =>
    Math.min(text.length, Math.max(0, decoded(Math.min(end, Math.max(offset, byte))).length - blankLines));
  const inText = (spans: readonly Span[]): Span[] =>
    spans
      .filter((span) => span.start < end && offset < span.end)
      .map((span) => ({ start: unitAt(span.start), end: unitAt(span.end) }))
      .filter((span) => span.start < span.end);
  const opening = offset + Buffer.byteLength(whole) - Buffer.byteLength(whole.trimStart());
  const isAtOpening = (heading: { offset: number; title: string } | undefined): boolean =>
    heading !== undefined && heading.title !== '' && heading.offset >= offset;
  return {
    position,
    text,
    heading:
      text.length <= LONGEST_WRAPPED_LINE &&
      [lastUpTo(outline.chapters, 'offset', opening), lastUpTo(headings, 'offset', opening)].some(isAtOpening),
    italics: inText(italics),
    ...placeOf(outline, opening),
    pages: outline.pages
      .filter((page) => offset <= page.offset && page.offset < end)
      .map((page) => ({ start: unitAt(page.offset), label: page.label })),
    mark: marked && inText([marked])[0],
  };
}

/** Where a token is written. */
async function tokenAt(book: OpenBook, { marks }: Outline, position: number): Promise<Span> {
  const mark = lastUpTo(marks, 'position', position)!;
  const end = marks[marks.indexOf(mark) + 1]?.offset ?? book.text.end;
  let [at, found] = [mark.position, { start: end, end }];
  await walkTokens(book.text, { start: mark.offset, end }, book.language, (start, end) => {
    found = { start, end };
    return at++ < position;
  });
  return found;
}

/** Where a page is read from: onwards, backwards, or from the start of the paragraph there. */
type Anchor = Mark & Readonly<{ way: 'on' | 'back' | 'around' }>;

const cursorOf = (way: 'on' | 'back', { offset, position }: Mark): string => `${way}-${offset}-${position}`;

function anchorOfCursor(cursor: string, { start, end }: Span): Anchor {
  const [, way, offset, position] = /^(on|back)-(\d{1,15})-([1-9]\d{0,14})$/.exec(cursor) ?? [];
  if (start <= Number(offset) && Number(offset) < end) {
    return { way: way as Anchor['way'], offset: Number(offset), position: Number(position) };
  }
  throw new Problem('malformed-request', 'cursor: must be the `next` or the `previous` of an earlier page');
}

/** A page of a book's text, as its route answers. */
export async function readPage(book: OpenBook, query: TextQuery): Promise<TextPage> {
  const [outline, structure] = await Promise.all([book.outline(), book.structure()]);
  const choice = query.chapters === undefined ? undefined : parseChapters(query.chapters);
  const sections = choice ? chooseChapters(outline, choice) : outline.chapters;
  const { position, mark, cursor, limit } = query;

  let anchor: Anchor = { ...sections[0]!, way: 'on' };
  let marked: Span | undefined;
  if (position !== undefined && book.version.stats.tokens > 0) {
    const section = lastUpTo(sections, 'position', position);
    if (!section || position >= section.position + section.tokens) {
      const last = sections.at(-1)!;
      const range = `${sections[0]!.position} to ${last.position + last.tokens - 1}`;
      throw new Problem(
        'malformed-request',
        `position: must be a token of ${choice ? 'those chapters' : 'the book'}, from ${range}`,
      );
    }
    const first = await tokenAt(book, outline, position);
    anchor = { offset: first.start, position, way: 'around' };
    const lastMarked = mark && Math.min(book.version.stats.tokens, position + mark - 1);
    if (lastMarked) marked = { start: first.start, end: (await tokenAt(book, outline, lastMarked)).end };
  }
  if (cursor) anchor = anchorOfCursor(cursor, book.text);

  const spans = spansOf(sections);
  const isBack = anchor.way === 'back';
  const within = lastUpTo(spans, 'start', anchor.offset - Number(isBack)) ?? spans[0]!;
  const behind = { on: 0, around: 2 * LONG_PARAGRAPH_BYTES, back: PAGE_BYTES }[anchor.way];
  const start = Math.min(anchor.offset, Math.max(within.start, anchor.offset - behind));
  const end = isBack ? anchor.offset : Math.max(start, Math.min(within.end, anchor.offset + PAGE_BYTES));
  const stretch = await stretchOf(book, { start, end });

  const firstPosition = anchor.position - stretch.tokens.filter((token) => token.start < anchor.offset).length;
  const bounds = [...paragraphStarts(stretch, outline), { offset: stretch.end, token: stretch.tokens.length }].map(
    ({ offset, token }) => ({ offset, position: Math.max(1, firstPosition + token) }),
  );
  let found = bounds.slice(0, -1).map((bound, i) => ({ ...bound, end: bounds[i + 1]!.offset }));
  // A paragraph at an edge of the stretch may be only part of one.
  if (isBack) found = found.slice(start > within.start && found.length > 1 ? 1 : 0).slice(-limit);
  else {
    found = found.filter((paragraph) => paragraph.end > anchor.offset);
    found = found.slice(0, end < within.end && found.length > 1 ? -1 : undefined).slice(0, limit);
  }

  const nearby = {
    outline: { ...outline, pages: near(outline.pages, 'offset', stretch) },
    structure: { ...structure, italics: near(structure.italics, 'start', stretch) },
  };
  const after = bounds.find(({ offset }) => offset === found.at(-1)?.end);
  const next =
    after && after.offset < within.end ? after : sections.find(({ offset }) => offset >= within.end && offset > start);
  return {
    paragraphs: found
      .map((paragraph) => paragraphOf(stretch, paragraph, nearby.outline, nearby.structure, marked))
      .filter(({ text }) => text !== ''),
    next: next ? cursorOf('on', next) : null,
    previous: found[0] && found[0].offset > within.start ? cursorOf('back', found[0]) : null,
  };
}
