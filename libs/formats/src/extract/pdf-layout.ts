/** A line of a PDF page. `y` is its baseline, measured upwards, and `size` the height of its type. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

type Page = readonly Line[];

const FEWEST_REPEATS = 3;
/** Left and right pages may each have their own head, and opening pages none. */
const LEAST_SHARE_OF_PAGES = 0.3;
const MOST_NUMBERS = 8;
/** A dash set without spaces has none where a line happens to end at it. */
const DASH_AT_LINE_END = /(?<=\p{L}(?:—|--))\n(?=\p{L})/gu;
const BROKEN_WORD = /(?<!\p{L})(\p{L}{1,60})([-\u2010\u00ad])\n(\p{L}{1,60})/gu;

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

/** The pages without page numbers and running heads: margin lines that recur in one place, but for the page number. */
export function withoutRunningLines(pages: readonly Page[]): Page[] {
  const leading = usualLeading(pages);
  const alike = new Map<string, Set<Line>>();
  pages.forEach((page, index) => {
    for (const line of marginLines(page, leading)) {
      // "Chapter 2" may head a page too, so a number must stay the same or keep step with the pages.
      const inStep = [...line.text.matchAll(/\d+/g)]
        .slice(-MOST_NUMBERS)
        .map(
          ({ 0: number, index: at }) =>
            `${line.text.slice(0, at)}#${Number(number) - index}${line.text.slice(at + number.length)}`,
        );
      const isWholePage = page.length === 1 && /\p{L}/u.test(line.text);
      for (const text of isWholePage ? [line.text] : [line.text, ...inStep]) {
        const key = `${Math.round(line.y / 4)} ${text.trim()}`;
        alike.set(key, (alike.get(key) ?? new Set<Line>()).add(line));
      }
    }
  });
  const enough = Math.max(FEWEST_REPEATS, Math.min(LEAST_SHARE_OF_PAGES * pages.length, 6));
  const running = new Set([...alike.values()].filter(({ size }) => size >= enough).flatMap((lines) => [...lines]));
  return pages.map((page) => page.filter((line) => !running.has(line)));
}

function startsParagraph(previous: Line, line: Line, leading: number): boolean {
  // A sentence that runs on does so across any gap, column or page.
  if (/[\p{L},][-\u2010\u00ad]?\s*$/u.test(previous.text) && /^\p{Ll}/u.test(line.text)) return false;
  if (Math.abs(previous.size - line.size) > 0.15 * line.size) return true;
  if (previous.y - line.y > 1.3 * leading * line.size) return true;
  return line.left - previous.left > 0.8 * line.size && previous.right < line.right - 2 * line.size;
}

/** Joins words broken at a line's end. A hyphen stays where the text elsewhere writes it, and never the joined word. */
function joinBrokenWords(text: string): string {
  const words = new Set(text.toLowerCase().match(/\p{L}+/gu));
  const compounds = new Set(
    Array.from(text.toLowerCase().matchAll(/(?<!\p{L})(?=(\p{L}+-\p{L}+))/gu), (match) => match[1]),
  );
  return text.replace(BROKEN_WORD, (_, before: string, hyphen: string, after: string) => {
    const joined = before + after;
    if (hyphen === '\u00ad' || words.has(joined.toLowerCase())) return joined;
    const isCompound = compounds.has(`${before}-${after}`.toLowerCase()) || /\p{Ll}-\p{Lu}/u.test(`${before}-${after}`);
    return isCompound ? `${before}-${after}` : joined;
  });
}

/** The pages as one text, with a blank line between paragraphs and no word broken at a line's end. */
export function flowPages(pages: readonly Page[]): string {
  const leading = usualLeading(pages);
  const lines = pages.flat();
  const pieces = lines.map((line, index) => {
    const previous = lines[index - 1];
    return (previous && startsParagraph(previous, line, leading) ? '\n' : '') + line.text.trim() + '\n';
  });
  return joinBrokenWords(pieces.join('')).replace(DASH_AT_LINE_END, '');
}
