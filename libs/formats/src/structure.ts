/** A heading as the file has it. Level 1 is the highest. */
export type Heading = Readonly<{ offset: number; level: number; title: string }>;

/** Where a printed page begins, and what it is called: `12`, `xiv`. */
export type PageStart = Readonly<{ offset: number; label: string }>;

/** The bytes from `start` up to, but not including, `end`. */
export type Span = Readonly<{ start: number; end: number }>;

/** What a file says of its own parts. Each list is in order, and counts bytes of the UTF-8 text. */
export interface Structure {
  readonly headings: readonly Heading[];
  readonly pages: readonly PageStart[];
  readonly italics: readonly Span[];
}

/** What a file says of the work that it holds. */
export interface FileRecord {
  readonly title?: string;
  readonly author?: string;
  readonly year?: number;
}

/** How many headings, pages and stretches of italics are kept. The rest of the text is read without them. */
export const MOST_MARKS = { headings: 10_000, pages: 100_000, italics: 200_000 } as const;

/** The most characters of a title, a label or an author's name. */
export const LONGEST_TITLE = 200;

/** A title on one line, and no longer than the limit. */
export function asTitle(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_TITLE)
    .replace(/[\ud800-\udbff]$/, '');
}

/** What programs write where the author gave no title or name. */
const PLACEHOLDER =
  /^(?:untitled\b.*|unknown|user|admin(?:istrator)?|about:blank|Microsoft Word - .*|.*\.(?:docx?|dvi|html?|indd|odt|pdf|rtf|tex|txt))$/i;

/** A record from a file's own fields, without those that are blank or only placeholders. */
export function recordOf(
  fields: Readonly<Partial<Record<'title' | 'author' | 'date', string | undefined>>>,
): FileRecord {
  const [title, author] = [fields.title, fields.author].map((field) => asTitle(field ?? '').replace(PLACEHOLDER, ''));
  const year = Number(/(?<!\d)(?:1\d|20)\d\d(?!\d)/.exec(fields.date ?? '')?.[0]);
  return { ...(title && { title }), ...(author && { author }), ...(year && { year }) };
}

/** The structure of the text that is left when only `kept` is copied, span after span, to offset `base` of another. */
export function movedStructure(
  { headings, pages, italics }: Structure,
  kept: readonly Span[],
  base: number,
): Structure {
  const starts = [base];
  for (const { start, end } of kept) starts.push(starts.at(-1)! + end - start);
  /** The first span that ends after an offset. */
  const spanAt = (offset: number): number => {
    let [low, high] = [0, kept.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (kept[middle]!.end > offset) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const moved = (offset: number): number => {
    const index = spanAt(offset);
    return starts[index]! + Math.max(0, offset - (kept[index]?.start ?? offset));
  };
  return {
    headings: headings
      .filter(({ offset }) => (kept[spanAt(offset)]?.start ?? Infinity) <= offset)
      .map((heading) => ({ ...heading, offset: moved(heading.offset) })),
    pages: pages
      .map((page) => ({ ...page, offset: moved(page.offset) }))
      .filter(({ offset }) => offset < starts.at(-1)!),
    italics: italics
      .map(({ start, end }) => ({ start: moved(start), end: moved(end) }))
      .filter(({ start, end }) => start < end),
  };
}
