import type { End, TextWriter } from './text-writer';

/** How something that may be a mark is set: above the line, as a link within the document, both, or in the margin. */
export type Setting = 'raised' | 'linked' | 'reference' | 'margin';

/** `1`, `2,5–7`, `(3)`, `12a`, `†`; and the comma between two marks. */
const NUMBERS = /^(?:[\s,;:–—()[\]*†‡§¶‖-]|\p{Nd}[a-z.]?(?![a-z]))+$/u;
/** `[a]`, `[note 3]`, `[citation needed]`. */
const BRACKETED = /^(?:\[[^\]]{1,30}\]|\(?[a-z]\)|[\s,])+$/i;
const LETTERS = /^(?:[a-z]{1,2}|[ivxl]{1,7})$/i;
/** A raised letter is mostly the end of an abbreviation, as in Mr, 1st and XIXe, which these seldom are. */
const EARLY_LETTERS = /^(?:[a-c](?:,[a-z])*|[ivx]{1,5})$/;
const WHOLE_WORD_OR_STOP = /(?:(?<!\p{L})\p{Ll}{3,}|\p{L}{3}[.,;:!?]['"’”]?)$/u;
/** What takes an exponent: `x`, `km`, `10`. */
const BASE = /(?<![\p{L}\p{N}'’])(?:[b-zB-HJ-Z]|[kcdm]m|ft|10)$/u;
const TOUCHED = /[^\s([§#-]$/;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** What a reader would take for the text of a stretch that follows `before`: nothing, if it is a note's or a verse's mark. */
export function withoutMark(text: string, before: string, setting: Setting): string {
  const mark = text.trim();
  if (setting === 'margin') return /^[[(]?\d+[a-z]?[\]).]?$/.test(mark) ? '' : text;
  if (setting === 'linked') {
    const isNumber = NUMBERS.test(mark) && /[\d*†‡]/.test(mark);
    return /^\[(?:\d{1,4}|[a-z*†‡])\]$/i.test(mark) || (isNumber && mark === text && TOUCHED.test(before)) ? '' : text;
  }
  if (setting === 'raised' && /^\d{1,2}$/.test(text) && BASE.test(before)) {
    return text.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!);
  }
  const isLetter =
    setting === 'reference' ? LETTERS.test(mark) : EARLY_LETTERS.test(mark) && WHOLE_WORD_OR_STOP.test(before);
  return mark !== '' && (isLetter || NUMBERS.test(mark) || BRACKETED.test(mark)) ? '' : text;
}

/** Leaves out what is written until the end, if it turns out to be a mark. */
export function possibleMark(out: TextWriter, setting: Setting): End {
  let instead: string | undefined;
  const end = out.hold((text, before) => {
    const read = text.length > 60 ? text : withoutMark(text, before, setting);
    if (read !== text) instead = read;
    return read !== text;
  });
  return () => {
    end();
    if (instead === undefined) return;
    out.verbatim(instead);
    out.gap('mark');
  };
}

/** How a run of a word processor's text is set. */
export type RunStyle = Partial<Record<'hidden' | 'italic' | 'raised', boolean>>;

/** Sets what is written until the end in a style. */
export function styled(out: TextWriter, { italic, raised }: RunStyle): End {
  const ends = [italic && out.italic(), raised && possibleMark(out, 'raised')];
  return () => ends.reverse().forEach((end) => end && end());
}

/** A page's name without what editions put round it: `12` for `[Pg 12]`. */
export function pageLabel(text: string): string {
  return text.replace(/^[\s[({|]*(?:(?:page|pg|p)(?![a-z])\.?[\s_]*)?|[\])}|.\s]{1,9}$/gi, '');
}
