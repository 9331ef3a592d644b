import { type Finding, finding } from './findings';
import { BOILERPLATE_BYTES, footerLength, headerLength } from './gutenberg';
import type { ReadingOptions } from './options';
import { type Source, windowOf } from './source';
import { withoutPadding } from './sniff/binary';

/** The bytes of a UTF-8 text that are the book itself. */
export interface Body {
  readonly start: number;
  readonly end: number;
  readonly findings: readonly Finding[];
}

/** Finds the body from the two ends of a text: no byte-order mark, no padding and, unless kept, no boilerplate. */
export async function findBody(text: Source, boilerplate: ReadingOptions['boilerplate']): Promise<Body> {
  const head = await windowOf(text, 0, BOILERPLATE_BYTES);
  const mark = head.toString('utf8', 0, 3) === '\ufeff' ? 3 : 0;
  const header = boilerplate === 'keep' ? 0 : headerLength(head.subarray(mark));
  const start = mark + header;

  const tailStart = Math.max(start, text.size - BOILERPLATE_BYTES);
  const tail = withoutPadding(await windowOf(text, tailStart, BOILERPLATE_BYTES));
  const footer = boilerplate === 'keep' ? 0 : footerLength(tail);
  return {
    start,
    end: tailStart + tail.length - footer,
    findings: header + footer > 0 ? [finding({ code: 'boilerplate-skipped' })] : [],
  };
}
