import { type Chapter, type ChapterChoice, type Place, Problem } from '@wordmill/contracts';
import type { PageStart } from '@wordmill/formats';
import { chunksOf, forEachToken, type OutlineEntry, type Span, type TextSource } from '@wordmill/text';

/** A byte of a text, and the number of the first token from there on. */
export type Mark = Readonly<{ offset: number; position: number }>;

/** An entry of an outline. It covers the text's bytes from `offset` up to `end`. */
export type Section = Chapter & Mark & Readonly<{ end: number }>;

/** A book's chapters and pages, with marks that lead from a token's number to its bytes and back. */
export type Outline = Readonly<{ chapters: readonly Section[]; pages: readonly PageStart[]; marks: readonly Mark[] }>;

const MARK_EVERY_BYTES = 2 ** 16;
/** Keeps the outline of a huge text to a megabyte or two. */
const MOST_MARKS = 2 ** 15;
const WINDOW_BYTES = 2 ** 22;

/** The last of some items in rising order whose `field` is at most `value`. */
export function lastUpTo<Field extends string, T extends Readonly<Record<Field, number>>>(
  items: readonly T[],
  field: Field,
  value: number,
): T | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle]![field] <= value) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

/** Visits the tokens of a span in order, with their bytes in the text, until a chunk in which `visit` said `false`. */
export async function walkTokens(
  text: TextSource,
  span: Span,
  language: string | undefined,
  visit: (start: number, end: number, word: Uint8Array, length: number) => unknown,
): Promise<void> {
  const walk = { isWanted: true };
  for await (const { bytes, from, to, offset } of chunksOf(text, span)) {
    forEachToken(bytes, from, to, language, (word, length, start, end) => {
      walk.isWanted &&= visit(offset + start, offset + end, word, length) !== false;
    });
    if (!walk.isWanted) return;
  }
}

/** The tokens of a span. Those of spans that tile a text add up to the text's. */
async function tokensIn(text: TextSource, span: Span, language: string | undefined): Promise<number> {
  let tokens = 0;
  await walkTokens(text, span, language, () => tokens++);
  return tokens;
}

/** For a walk in many short steps: each read of the source fetches enough for the next few. */
function buffered(text: TextSource): TextSource {
  let [from, held]: [number, Uint8Array] = [0, new Uint8Array(0)];
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    if (start < from || end > from + held.length) {
      [from, held] = [start, await text.read(start, Math.min(text.end, Math.max(end, start + WINDOW_BYTES)))];
    }
    return held.subarray(start - from, end - from);
  };
  return { start: text.start, end: text.end, read };
}

/** Counts the tokens between headings, which must begin with the text. An entry with none is joined to a neighbour. */
export async function measureOutline(
  source: TextSource,
  language: string | undefined,
  headings: readonly OutlineEntry[],
  pages: readonly PageStart[],
): Promise<Outline> {
  const text = buffered(source);
  const step = Math.max(MARK_EVERY_BYTES, Math.ceil((text.end - text.start) / MOST_MARKS));
  const marks: Mark[] = [];
  const measured: (Chapter & Mark)[] = [];
  let position = 1;
  for (const [i, { number, title, part, offset }] of headings.entries()) {
    const [first, end] = [position, headings[i + 1]?.offset ?? text.end];
    for (let start = offset; start < end; start += step) {
      marks.push({ offset: start, position });
      position += await tokensIn(text, { start, end: Math.min(end, start + step) }, language);
    }
    if (position > first) measured.push({ number, title, part, position: first, tokens: position - first, offset });
  }
  const whole = { number: null, title: '', part: null, position: 1, tokens: 0, offset: text.start };
  const chapters = (measured.length > 0 ? measured : [whole]).map((chapter, i) => ({
    ...chapter,
    offset: i === 0 ? text.start : chapter.offset,
    end: measured[i + 1]?.offset ?? text.end,
  }));
  return { chapters, pages, marks };
}

/** The chapter and the page of a byte of the text. */
export function placeOf(
  { chapters, pages }: Readonly<{ chapters: readonly OutlineEntry[]; pages: readonly PageStart[] }>,
  offset: number,
): Place {
  return {
    chapter: lastUpTo(chapters, 'offset', offset)?.number ?? null,
    page: lastUpTo(pages, 'offset', offset)?.label ?? null,
  };
}

function unknownChapter(chapters: readonly Section[], chapter: number): Problem {
  const numbers = chapters.flatMap(({ number }) => number ?? []);
  const has =
    numbers.length === 0
      ? 'no chapters were found in it'
      : `its chapters run from ${numbers[0]!} to ${numbers.at(-1)!}`;
  return new Problem('unknown-chapter', `The book has no chapter ${chapter}: ${has}.`, { chapter });
}

/** The entries that a choice takes, with whatever lies between its chapters. Throws `unknown-chapter`. */
export function chooseChapters({ chapters }: Outline, { from, to, except }: ChapterChoice): Section[] {
  const indexOf = (wanted: number): number => {
    const index = chapters.findIndex(({ number }) => number === wanted);
    if (index < 0) throw unknownChapter(chapters, wanted);
    return index;
  };
  const [first, last] = [from === undefined ? 0 : indexOf(from), to === undefined ? Infinity : indexOf(to)];
  const chosen = chapters.filter((_, i) => (first <= i && i <= last) !== except);
  if (chosen.length === 0) throw new Problem('unknown-chapter', 'The book has nothing besides those chapters.');
  return chosen;
}

/** The bytes of some entries, with neighbours joined. */
export function spansOf(sections: readonly Section[]): Span[] {
  const spans: Span[] = [];
  for (const { offset, end } of sections) {
    spans.push({ start: spans.at(-1)?.end === offset ? spans.pop()!.start : offset, end });
  }
  return spans;
}
