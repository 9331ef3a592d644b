import { type Source, windowOf } from './source';
import { type FileRecord, recordOf } from './structure';

/** How far from either end of a file Project Gutenberg's header and licence can reach. */
export const BOILERPLATE_BYTES = 64 * 1024;

// The patterns read bytes as Latin-1, so that an index is a byte offset. A gap may hold UTF-8's no-break spaces.
const GAP = String.raw`[ \t\r\n\xc2\xa0]{1,8}`;
const INDENT = String.raw`^[ \t\f\xc2\xa0]{0,40}`;
const LINE_END = String.raw`(?:\r*\n|\r(?![\r]*\n))`;
const REST_OF_LINE = String.raw`[^\r\n]{0,400}`;
const NEXT_LINE = String.raw`${LINE_END}[ \t]{0,40}(?=[^\s])`;
const NAME = 'PROJE[CK]T GUTENBERG';

const line = (pattern: string): RegExp => new RegExp(INDENT + pattern.replace(/ (?![^[]*\])/g, GAP), 'gim');
const marker = (edge: string): string =>
  String.raw`\*{3}[ \xc2\xa0]{0,4}${edge} OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?${NAME}`;

// A long title wraps, and the closing stars are then a line or two down.
const TO_CLOSING_STARS = String.raw`(?:[^*\r\n]{0,200}(?:${NEXT_LINE}[^*\r\n]{1,200}){0,3}\*{3,9}|${REST_OF_LINE})`;
const START = line(marker('START') + TO_CLOSING_STARS);
const END = line(marker('END'));
const SMALL_PRINT_START = line(String.raw`\*{1,5}[ ]?START[* ]{1,4}THE SMALL PRINT`);
const OLD_HEADER_END = line(
  String.raw`(?:\*{1,5}[ ]?END[* ]{1,4}THE SMALL PRINT|\*{1,5}[ ]?SMALL PRINT![^\r\n]{0,80}\*END\*|To contact ${NAME} of Australia)${REST_OF_LINE}`,
);
const CLOSING_LINE = line(
  String.raw`\*{0,3}(?:(?:The )?End of|Ende diese[sr]|Fin d[eu]) (?:th(?:e|is) )?(?:E-?(?:text|book) of )?${NAME}`,
);
const LICENCE = line(String.raw`(?:(?:\*{3}[ ]?)?START: FULL LICENSE|THE FULL ${NAME} LICENSE[ \t]{0,9}$)`);
const CREDIT = new RegExp(
  String.raw`^\s*(?:Produced|Transcribed|(?:This )?E-?(?:text|book) (?:was )?(?:prepared|produced)) (?:by|from) ` +
    String.raw`${REST_OF_LINE}(?:${NEXT_LINE}${REST_OF_LINE}){0,6}(?=${LINE_END}[ \t]*${LINE_END})`,
  'i',
);
/** The closing line stands just above the end marker. */
const CLOSING_LINE_REACH = 1000;

const matches = (text: string, pattern: RegExp): RegExpExecArray[] => [...text.matchAll(pattern)];
const after = (match: RegExpExecArray): number => match.index + match[0].length;
const mentionsGutenberg = (text: string): boolean => /gutenberg|small print|full license/i.test(text);

/** The length of Project Gutenberg's header, with the volunteers' credit, at the start of `head`; 0 if there is none. */
export function headerLength(head: Buffer): number {
  const text = head.toString('latin1');
  if (!mentionsGutenberg(text)) return 0;

  // Some old files carry their small print after the book, where it ends no header.
  const bookEnd = Math.min(...[END, CLOSING_LINE].map((end) => matches(text, end)[0]?.index ?? text.length));
  const endsHeader = (match: RegExpExecArray): boolean => match.index < bookEnd && /\S/.test(text.slice(after(match)));
  const last = matches(text, START)[0] ?? matches(text, OLD_HEADER_END).find(endsHeader);
  if (last === undefined) return 0;
  return after(last) + (CREDIT.exec(text.slice(after(last)))?.[0].length ?? 0);
}

/** The length of Project Gutenberg's closing lines and licence at the end of `tail`; 0 if there are none. */
export function footerLength(tail: Buffer): number {
  const text = tail.toString('latin1');
  if (!mentionsGutenberg(text)) return 0;

  const end = matches(text, END).at(-1);
  const closing = matches(text, CLOSING_LINE).findLast(
    ({ index }) => end === undefined || (index < end.index && end.index - index < CLOSING_LINE_REACH),
  );
  const first = closing ?? end ?? matches(text, LICENCE)[0] ?? matches(text, SMALL_PRINT_START)[0];
  return first === undefined ? 0 : text.length - first.index;
}

/** The title, author and year of first publication that a header gives. Its release date is the transcription's. */
export function headerRecord(header: string): FileRecord {
  const field = (name: string): string | undefined =>
    new RegExp(String.raw`^${name} ?:[ \t]*(.{1,300}(?:\r?\n[ \t]+\S.{0,300}){0,3})`, 'im').exec(header)?.[1];
  return recordOf({ title: field('Title'), author: field('Authors?'), date: field('Original publication') });
}

/** What marks the start of a book, its end, or the end of a licence, as the source of a regular expression. */
export const SEAM = String.raw`\*{3}[ \xc2\xa0]{0,4}(?:START|END) OF TH|\*END[* ]{1,4}THE SMALL PRINT|hear\s{1,3}about\s{1,3}new\s{1,3}eBooks\.|END: FULL LICENSE \*{3}`;
/** The first line of a header. A file that ended without a line end leaves its byte-order mark inside one. */
const OPENING = /(?:^|\xef\xbb\xbf)[ \t*]*(?:The )?Project Gutenberg(?:'s|\xe2\x80\x99s| E-?(?:book|text)\b)/im;
const LICENCE_REACH = 2000;

/**
 * Where joined files meet, from the places at which `SEAM` matched: before each header that follows other text, and
 * after each licence that other text follows.
 */
export async function seamsAt(markers: readonly number[], text: Source): Promise<number[]> {
  const read = async (start: number, length: number): Promise<string> =>
    (await windowOf(text, start, length)).toString('latin1');
  const seams: number[] = [];
  let [searchFrom, hasEnded] = [0, false];
  for (const at of markers) {
    const here = await read(at, LICENCE_REACH);
    const licenceEnd = /^(?:hear[^.]*\.|END: FULL LICENSE \*{3})/i.exec(here)?.[0].length;
    if (licenceEnd !== undefined) {
      const next = here.slice(licenceEnd).split(OPENING)[0]!;
      if (hasEnded && /[^\s\0]/.test(next.replaceAll('\x1a', '')) && !mentionsGutenberg(next))
        seams.push(at + licenceEnd);
    } else if (/^\*{3}[^a-z]*END OF/i.test(here)) hasEnded ||= mentionsGutenberg(here.slice(0, 60));
    else if (mentionsGutenberg(here.slice(0, 60))) {
      const from = Math.max(searchFrom, at - BOILERPLATE_BYTES / 2);
      const before = await read(from, at - from);
      const opening = OPENING.exec(before)?.index;
      // What comes before the first header is a text of its own only if it does not belong to that header.
      const lead = before.slice(0, opening).replace(/^\xef\xbb\xbf/, '');
      const isSeam =
        opening !== undefined && (searchFrom > 0 || from > 0 || (/\S/.test(lead) && !mentionsGutenberg(lead)));
      if (isSeam) seams.push(from + opening);
      else if (hasEnded && here.startsWith('***')) seams.push(at);
      hasEnded = false;
    } else continue;
    searchFrom = at + (licenceEnd ?? 1);
  }
  return seams;
}
