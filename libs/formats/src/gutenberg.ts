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
