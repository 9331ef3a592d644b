import type { TextSource } from '../counting/chunks';
import { type Label, HEADING_WORDS, labelOf } from './labels';

/** A line of plain text that may be a heading. */
export type Line = Readonly<{
  offset: number;
  /** Where the next line with any text starts. */
  next: number;
  text: string;
  label: Label | undefined;
  blanksBefore: number;
  /** Whether its paragraph ends with it. */
  isAlone: boolean;
  /** The paragraph that follows, or the rest of its own, if that is short enough for a title. */
  sequel: string;
  /** Whether more than one blank line follows that paragraph. */
  isSequelApart: boolean;
  /** Whether a small letter comes next, as it may after a page's number. */
  interrupts: boolean;
}>;

/** How many lines that look like headings are weighed. The rest of the text is not searched. */
const MOST_LINES = 200_000;
const BLOCK_BYTES = 2 ** 20;
const MARGIN = 2048;
const LONGEST_LINE = 400;
const LONGEST_UNNUMBERED = 160;
const MOST_BLANKS = 4;

// The patterns read bytes as Latin-1, so that an index is an offset and most lines are never decoded.
const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
const GAP = String.raw`(?:[ \t\f\r]|\xc2\xa0|\xe3\x80\x80|\xef\xbb\xbf)`;
const BLANK = new RegExp(`${GAP}*(?:\n|$)`, 'y');
const SEQUEL = new RegExp(String.raw`((?:(?!${GAP}*\n)[^\n]{1,240}(?:\n|$)){1,3})${GAP}*(?:\n|$)`, 'y');
const SMALL_LETTER = /[ \t]*[a-z]/y;
/** Speech and the rest of a sentence. */
const NO_HEADING = new RegExp(
  String.raw`${GAP}*(?:["']|\xe2\x80[\x98-\x9f]|\xc2[\xab\xbb]|(?!chap|[ivxl]+\b)[a-z])`,
  'y',
);

function labelledLine(): RegExp {
  const forms = HEADING_WORDS.flatMap((word) => [word[0]!.toUpperCase() + word.slice(1), word.toUpperCase()]);
  const words = [...forms, '第', '卷'].map(asBytes).join('|');
  const capitalised = forms.map(asBytes).join('|');
  return new RegExp(
    String.raw`(?:${GAP}|[#*_=])*(?:${words}|\d|[IVXLC]+[.\r\n]|[IVXLC]+ +[A-Z]|[^ \n]+ (?:${capitalised}))`,
    'y',
  );
}

let labelled: RegExp | undefined;

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString().replace(/\s+/g, ' ').trim();

/** Whether a line begins and ends as a title can. */
const mayBeTitle = (text: string): boolean =>
  /^\P{L}*[\p{Lu}\p{Lo}]|^\d{4}$/u.test(text) && !/[,;:"”’'»，。]$/.test(text);

function lineAt(block: string, start: number, end: number, blanksBefore: number, origin: number): Line | undefined {
  let next = Math.min(end + 1, block.length);
  const isAlone = matchesAt(BLANK, block, next);
  const isSetApart = isAlone && blanksBefore > 0;
  if (!isSetApart && !matchesAt((labelled ??= labelledLine()), block, start)) return undefined;
  const text = decoded(block.slice(start, end));
  const label = labelOf(text);
  if (!label && !(isSetApart && end - start <= LONGEST_UNNUMBERED && mayBeTitle(text))) return undefined;

  while (next < Math.min(block.length, end + MARGIN / 4) && matchesAt(BLANK, block, next)) next = BLANK.lastIndex;
  SEQUEL.lastIndex = next;
  const sequel = decoded(SEQUEL.exec(block)?.[1] ?? '');
  const isSequelApart = sequel !== '' && matchesAt(BLANK, block, SEQUEL.lastIndex);
  const interrupts = matchesAt(SMALL_LETTER, block, next);
  return {
    offset: origin + start,
    next: origin + next,
    text,
    label,
    blanksBefore,
    isAlone,
    sequel,
    isSequelApart,
    interrupts,
  };
}

/** The lines of a text that have a label, or stand alone as a title would. */
export async function headingLines(text: TextSource): Promise<Line[]> {
  const lines: Line[] = [];
  // The start of the text sets a line apart as well as any gap does.
  let [blanks, resume, isWhole] = [MOST_BLANKS, text.start, true];
  while (resume < text.end && lines.length < MOST_LINES) {
    const origin = resume;
    const bytes = await text.read(origin, Math.min(text.end, origin + BLOCK_BYTES + MARGIN));
    const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
    const block = raw.includes('\n') ? raw : raw.replaceAll('\r', '\n');
    let start = 0;
    while (start < Math.min(block.length, BLOCK_BYTES)) {
      const found = block.indexOf('\n', start);
      const end = found < 0 ? block.length : found;
      const first = block.charCodeAt(start);
      if (blanks === 0 && first > 0x60 && first < 0x7b) blanks = 0;
      else if (isWhole && (end === start || ((first <= 0x20 || first > 0x7f) && matchesAt(BLANK, block, start))))
        blanks++;
      else {
        const isWorthALook = isWhole && end - start <= LONGEST_LINE && !matchesAt(NO_HEADING, block, start);
        const line = isWorthALook && lineAt(block, start, end, Math.min(blanks, MOST_BLANKS), origin);
        if (line) lines.push(line);
        blanks = 0;
      }
      isWhole = found >= 0;
      start = isWhole ? end + 1 : end;
    }
    resume = origin + Math.max(start, 1);
  }
  return lines;
}
