import { asTitle, LONGEST_TITLE, MOST_MARKS, type Structure } from '../structure';

/**
 * What may stand between two pieces of text, from the weakest. Where a note's `mark` was, a space is needed only
 * between words; a `wrap` of the source's lines is a space except in scripts that have none.
 */
const GAPS = ['', 'mark', 'wrap', ' ', '\n', '\n\n'] as const;
type Gap = (typeof GAPS)[number];

/** Ends what a method of the writer began. */
export type End = () => void;

/** A place in the text, which is that of the next character to be written. Until then it is -1. */
type Place = { offset: number };

/** A character of Chinese or Japanese, as a class of a regular expression. */
export const UNSPACED = String.raw`[\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f]`;
const WRAP_IN_UNSPACED = new RegExp(String.raw`(?<=${UNSPACED})[ \t\r]*\n[ \t\r\n]*(?=${UNSPACED})`, 'g');
const IS_UNSPACED = new RegExp(UNSPACED);
const BREAKING_HYPHEN = /[-\u2010\u00ad¬⸗]$/;
const RECENT_LENGTH = 16;

/**
 * Builds plain text from a document's pieces, and notes where its headings, pages and italics fall. Where several gaps
 * meet, the strongest stands for them all.
 */
export class TextWriter {
  private pieces: string[] = [];
  private bytes = 0;
  private recent = '';
  private pending: Gap = '';
  private joining = false;
  private waiting: Place[] = [];
  /** How many stretches may still be taken back, and the places that were settled inside them. */
  private holds = 0;
  private settled: Place[] = [];
  private notes: string[] = [];
  private readonly inside = { note: 0, italic: 0 };
  private readonly headings: (Place & { level: number; title: string })[] = [];
  private readonly pages: (Place & { label: string })[] = [];
  private readonly italics: { start: number; end: number }[] = [];

  constructor(private readonly sink: (text: string) => Promise<unknown>) {}

  /** Separates what follows by at least so much. */
  gap(gap: Gap): void {
    if (!this.joining && GAPS.indexOf(gap) > GAPS.indexOf(this.pending)) this.pending = gap;
    if (this.pending !== '\n\n' || this.holds > 0) return;
    for (const note of this.notes.splice(0)) {
      const waiting = this.waiting.splice(0);
      this.verbatim(note);
      [this.pending, this.waiting] = ['\n\n', waiting];
    }
  }

  /** Ends a line. Two in a row end a paragraph. */
  lineBreak(): void {
    this.gap(this.pending === '\n' ? '\n\n' : '\n');
  }

  /** Lets the last word run on into the next, whatever gaps come between, without the hyphen that broke it. */
  join({ keepHyphen = false } = {}): void {
    [this.pending, this.joining] = ['', true];
    const hyphen = keepHyphen ? undefined : BREAKING_HYPHEN.exec(this.pieces.at(-1) ?? '')?.[0];
    if (hyphen === undefined) return;
    this.pieces.push(this.pieces.pop()!.slice(0, -1));
    this.shortenTo(this.bytes - Buffer.byteLength(hyphen));
  }

  /** Adds text as it stands. */
  verbatim(text: string): void {
    if (text === '') return;
    const gap = this.bytes === 0 ? '' : this.gapBefore(text);
    for (const place of this.waiting.splice(0)) {
      place.offset = this.bytes + gap.length;
      if (this.holds > 0) this.settled.push(place);
    }
    this.pieces.push(gap + text);
    this.bytes += gap.length + Buffer.byteLength(text);
    this.recent = (this.recent + gap + text.slice(-RECENT_LENGTH)).slice(-RECENT_LENGTH);
    [this.pending, this.joining] = ['', false];
  }

  /** Adds text in which any run of white space is one space. */
  flowing(text: string): void {
    const flowed = text.replace(/[ \t\r\n\f]+/g, (run) => (run.includes('\n') ? '\n' : ' '));
    const edge = (character: string | undefined): void => {
      if (character === ' ' || character === '\n') this.gap(character === ' ' ? ' ' : 'wrap');
    };
    edge(flowed[0]);
    this.verbatim(
      flowed
        .replace(/^[ \n]|[ \n]$/g, '')
        .replace(WRAP_IN_UNSPACED, '')
        .replaceAll('\n', ' '),
    );
    edge(flowed.at(-1));
  }

  /** Adds a text that was extracted by itself, with its headings. */
  embed(text: string, structure: Structure | undefined): void {
    const start = this.place({});
    this.verbatim(text);
    for (const heading of structure?.headings ?? [])
      this.headings.push({ ...heading, offset: start.offset + heading.offset });
  }

  /** The place of whatever is written next. */
  place<T extends object>(fields: T): T & Place {
    const place = { ...fields, offset: -1 };
    this.waiting.push(place);
    return place;
  }

  /** A printed page begins here. */
  page(label: string): void {
    if (label !== '' && this.pages.length < MOST_MARKS.pages) this.pages.push(this.place({ label: asTitle(label) }));
  }

  /** What is written until the end is a heading. */
  heading(level: number): End {
    if (this.inside.note > 0 || this.headings.length >= MOST_MARKS.headings) return () => undefined;
    const heading = this.place({ level, title: '' });
    this.headings.push(heading);
    return this.hold((text) => {
      heading.title = asTitle(text);
      return false;
    });
  }

  /** What is written until the end is in italics. */
  italic(): End {
    const from = this.inside.italic++ === 0 ? this.place({}) : undefined;
    return () => {
      this.inside.italic--;
      if (from === undefined || from.offset < 0 || from.offset >= this.bytes) return;
      const last = this.italics.at(-1);
      if (last !== undefined && last.end >= from.offset) last.end = this.bytes;
      else if (this.italics.length < MOST_MARKS.italics) this.italics.push({ start: from.offset, end: this.bytes });
    };
  }

  /** What is written until the end is a note. It is put after the paragraph, so that it cuts no sentence in two. */
  note(): End {
    this.inside.note++;
    const end = this.hold((text) => this.notes.push(text.trim()) > 0, Infinity);
    return () => {
      this.inside.note--;
      end();
      this.gap('mark');
    };
  }

  /**
   * Shows the `most` first characters of what is written until the end to `isDropped`, with the few that came just
   * before, and takes it all back if that says so.
   */
  hold(isDropped: (text: string, before: string) => boolean, most = 2 * LONGEST_TITLE): End {
    const { bytes, recent, pending, joining } = this;
    const [from, places] = [this.pieces.length, this.settled.length];
    this.holds++;
    return () => {
      let text = '';
      for (let at = from; at < this.pieces.length && text.length < most; at++) text += this.pieces[at]!;
      if (isDropped(text, GAPS.indexOf(pending) > 1 ? `${recent} ` : recent)) {
        // A space that ended the stretch still parts the words around it.
        const spaced = this.pending === ' ' || this.pending === 'wrap' || /\s$/.test(text);
        this.pieces.length = from;
        for (const place of this.settled.splice(places)) this.waiting.push(Object.assign(place, { offset: -1 }));
        Object.assign(this, { recent, pending, joining });
        this.shortenTo(bytes);
        if (spaced && most < Infinity) this.gap(' ');
      }
      if (--this.holds === 0) this.settled = [];
      this.gap('');
    };
  }

  /** Sends on the text that can no longer change. */
  async flush(): Promise<void> {
    if (this.holds === 0) await this.sink(this.pieces.splice(0, this.pieces.length - 1).join(''));
  }

  /** Ends the text, and tells its structure. */
  async finish(): Promise<Structure> {
    this.joining = false;
    this.gap('\n\n');
    await this.sink(`${this.pieces.splice(0).join('')}\n`);
    const placed = ({ offset }: Place): boolean => offset >= 0;
    const headings = this.headings.filter((heading) => placed(heading) && heading.title !== '');
    return { headings, pages: this.pages.filter(placed), italics: this.italics };
  }

  private gapBefore(text: string): string {
    const last = this.recent.slice(-1);
    if (this.pending !== 'mark' && this.pending !== 'wrap') return this.pending;
    if (IS_UNSPACED.test(last) && IS_UNSPACED.test(text[0]!)) return '';
    return this.pending === 'wrap' || (/^[\p{L}\p{N}“‘]/u.test(text) && /[^\s([“‘«—]/.test(last)) ? ' ' : '';
  }

  private shortenTo(bytes: number): void {
    this.bytes = bytes;
    while ((this.italics.at(-1)?.start ?? -1) >= bytes) this.italics.pop();
    const last = this.italics.at(-1);
    if (last !== undefined) last.end = Math.min(last.end, bytes);
  }
}
