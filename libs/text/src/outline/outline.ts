import { chunksOf, type TextSource } from '../counting/chunks';
import { decode, encode } from '../utf8';

/** A heading that a file marks as one. Level 1 is the highest, and `offset` is a byte of the text's source. */
export type Heading = Readonly<{ offset: number; level: number; title: string }>;

/** A stretch of a book, up to the next entry. Only a chapter has a `number`; `part` is its volume's heading. */
export type OutlineEntry = Readonly<{ number: number | null; title: string; part: string | null; offset: number }>;

export type OutlineOptions = Readonly<{ language?: string | undefined; headings?: readonly Heading[] | undefined }>;

/** The most entries in an outline. The last one takes the rest of the text. */
export const MAX_HEADINGS = 10_000;

async function headingsIn(text: TextSource): Promise<Heading[]> {
  const headings: Heading[] = [];
  for await (const { bytes, from, to, offset } of chunksOf(text)) {
    let at = offset + from;
    for (const line of decode(bytes, from, to).split('\n')) {
      if (/^\s*chapter (\d+|[ivxlc]+)\b/i.test(line)) headings.push({ offset: at, level: 1, title: line.trim() });
      at += encode(line).length + 1;
    }
  }
  return headings;
}

/** A book's chapters and what stands around them. The entries tile the text: the first is at its start. */
export async function findOutline(text: TextSource, { headings }: OutlineOptions = {}): Promise<OutlineEntry[]> {
  const chapters = (headings?.length ? headings : await headingsIn(text))
    .filter(({ offset }) => offset >= text.start && offset < text.end)
    .map(({ title, offset }, i) => ({ number: i + 1, title, part: null, offset }));
  const front = chapters[0]?.offset === text.start ? [] : [{ number: null, title: '', part: null, offset: text.start }];
  return [...front, ...chapters].slice(0, MAX_HEADINGS);
}
