import type { Line } from './pdf-lines';
import { type TextWriter, UNSPACED } from './text-writer';

type Page = readonly Line[];

const FEWEST_REPEATS = 3;
/** Left and right pages may each have their own head, and opening pages none. */
const LEAST_SHARE_OF_PAGES = 0.3;
const MOST_NUMBERS = 8;
/** A dash set without spaces has none where a line happens to end at it, and nor has Chinese or Japanese. */
const UNSPACED_BREAK = new RegExp(`\\p{L}(?:—|--)\n\\p{L}|${UNSPACED}\n${UNSPACED}`, 'u');
const BROKEN_WORD = /(?<!\p{L})(\p{L}{1,60})([-\u2010\u00ad])\n(\p{L}{1,60})/u;

/** The distance from one baseline to the next inside a paragraph, as a multiple of the type's height. */
function usualLeading(pages: readonly Page[]): number {
  const steps = pages
    .flatMap((page) => page.slice(1).map((line, index) => (page[index]!.y - line.y) / line.size))
    .filter((step) => step > 0.9 && step < 3)
    .sort((a, b) => a - b);
  return steps[Math.floor(steps.length / 10)] ?? 1.2;
}

/** The top and bottom lines of a page, if they are a bare number, in small type, or apart from the rest. */
function marginLines(page: Page, leading: number): Line[] {
  const lines = page.toSorted((a, b) => b.y - a.y);
  const isApart = (line: Line, neighbour: Line | undefined): boolean =>
    neighbour === undefined ||
    line.size < 0.9 * neighbour.size ||
    /^\W*\d+\W*$/.test(line.text) ||
    Math.abs(line.y - neighbour.y) > 1.3 * leading * neighbour.size;
  return [lines, lines.toReversed()].flatMap(([edge, next]) => (edge && isApart(edge, next) ? [edge] : []));
}

/** What a margin line shares with its like on other pages: its text, or that with a number which keeps step with them. */
function likenessesOf({ text }: Line, index: number): string[] {
  // "Chapter 2" may head a page too, so a number must stay the same or keep step with the pages.
  const inStep = [...text.matchAll(/\d+/g)]
    .slice(-MOST_NUMBERS)
    .map(
      ({ 0: number, index: at }) => `${text.slice(0, at)}#${Number(number) - index}${text.slice(at + number.length)}`,
    );
  return [text, ...inStep];
}

/** The pages without page numbers and running heads: margin lines that recur in one place, but for the page number. */
export function withoutRunningLines(pages: readonly Page[]): Page[] {
  const leading = usualLeading(pages);
  const sizes = pages.flatMap((page) => page.map(({ size }) => size)).sort((a, b) => a - b);
  const bodySize = sizes[sizes.length >> 1] ?? 0;
  const margins = pages.flatMap((page, index) => {
    const isWholePage = page.length === 1 && /\p{L}/u.test(page[0]!.text);
    return [...new Set(marginLines(page, leading))].map((line) => {
      const isHeading = line.size > 1.1 * bodySize || (line.size > 0.95 * bodySize && /^\p{L}+ \d+$/u.test(line.text));
      return { line, index, isWholePage, mayRun: !isWholePage && !isHeading };
    });
  });
  type Margin = (typeof margins)[number];
  const alike = (keysOf: (margin: Margin) => string[]): Margin[][] => {
    const groups = new Map<string, Margin[]>();
    for (const margin of margins) {
      for (const key of keysOf(margin).map((each) => `${Math.round(margin.line.y / 4)} ${each}`)) {
        (groups.get(key) ?? groups.set(key, []).get(key)!).push(margin);
      }
    }
    return [...groups.values()];
  };

  const enough = Math.max(FEWEST_REPEATS, Math.min(LEAST_SHARE_OF_PAGES * pages.length, 6));
  const most = Math.max(enough, pages.length / 2);
  // The head of a short chapter is on few pages, but those follow one another, or every other one does.
  const isRun = (group: Margin[]): boolean =>
    group.some(({ index, mayRun }, at) => mayRun && (group[at + FEWEST_REPEATS - 1]?.index ?? Infinity) - index <= 4);
  const byText = alike(({ line, index, isWholePage }) => (isWholePage ? [line.text] : likenessesOf(line, index)));
  const byNumber = alike(({ line, index, mayRun }) =>
    (mayRun ? (line.text.match(/^\d+(?= )|(?<= )\d+$/g) ?? []) : []).map((number) => `${Number(number) - index}`),
  );
  const running = new Set(
    [
      ...byText.filter((group) => group.length >= enough || isRun(group)),
      ...byNumber.filter(({ length }) => length >= most),
    ].flat(),
  );
  // Where most pages have a running line, one in small type is one too, though it never recurs.
  for (const group of alike(({ line, mayRun }) =>
    mayRun && line.size < 0.95 * bodySize ? [line.size.toFixed(1)] : [],
  )) {
    if (group.filter((margin) => running.has(margin)).length >= most) for (const margin of group) running.add(margin);
  }
  const lines = new Set([...running].map(({ line }) => line));
  return pages.map((page) => page.filter((line) => !lines.has(line)));
}

function startsParagraph(previous: Line, line: Line, leading: number): boolean {
  // A sentence that runs on does so across any gap, column or page.
  if (/[\p{L},][-\u2010\u00ad]?\s*$/u.test(previous.text) && /^\p{Ll}/u.test(line.text)) return false;
  if (Math.abs(previous.size - line.size) > 0.15 * line.size) return true;
  if (previous.y - line.y > 1.3 * leading * line.size) return true;
  return line.left - previous.left > 0.8 * line.size && previous.right < line.right - 2 * line.size;
}

/** Tells whether the hyphen at a line's end stays: where the text elsewhere writes it, and never the joined word. */
function hyphenRule(lines: readonly Line[]): (before: string, after: string) => boolean {
  const text = lines.map((line) => line.text.toLowerCase()).join('\n');
  const words = new Set(text.match(/\p{L}+/gu));
  const compounds = new Set(Array.from(text.matchAll(/(?<!\p{L})(?=(\p{L}+-\p{L}+))/gu), (match) => match[1]));
  return (before, after) =>
    !words.has((before + after).toLowerCase()) &&
    (compounds.has(`${before}-${after}`.toLowerCase()) || /\p{Ll}-\p{Lu}/u.test(`${before}-${after}`));
}

/** Writes lines with a blank one between paragraphs, and no word broken at a line's end. `onLine` is told before each. */
export function flowPages(pages: readonly Page[], out: TextWriter, onLine: (line: Line, page: number) => void): void {
  const leading = usualLeading(pages);
  const keepsHyphen = hyphenRule(pages.flat());
  let previous: Line | undefined;
  pages.forEach((page, index) => {
    for (const line of page) {
      const seam = `${previous?.text.slice(-64) ?? ''}\n${line.text.slice(0, 64)}`;
      const [, before = '', hyphen, after = ''] = BROKEN_WORD.exec(seam) ?? [];
      if (previous && startsParagraph(previous, line, leading)) out.gap('\n\n');
      else if (hyphen !== undefined) out.join({ keepHyphen: hyphen !== '\u00ad' && keepsHyphen(before, after) });
      else if (!UNSPACED_BREAK.test(seam)) out.gap('\n');
      onLine(line, index);
      out.verbatim(line.text);
      previous = line;
    }
  });
}
