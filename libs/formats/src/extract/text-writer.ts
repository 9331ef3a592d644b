/** What may stand between two pieces of text, from the weakest. */
const GAPS = ['', ' ', '\n', '\n\n'] as const;
type Gap = (typeof GAPS)[number];

/** Builds plain text from a document's pieces. Where several gaps meet, the strongest stands for them all. */
export class TextWriter {
  private written = '';
  private pending: Gap = '';
  private begun = false;

  /** Separates what follows by at least a space, a line or a paragraph. */
  gap(gap: Gap): void {
    if (GAPS.indexOf(gap) > GAPS.indexOf(this.pending)) this.pending = gap;
  }

  /** Ends a line. Two in a row end a paragraph. */
  lineBreak(): void {
    this.gap(this.pending === '\n' ? '\n\n' : '\n');
  }

  /** Adds text as it stands. */
  verbatim(text: string): void {
    if (text === '') return;
    this.written += this.begun ? this.pending + text : text;
    this.pending = '';
    this.begun = true;
  }

  /** Adds text in which any run of white space is one space. */
  flowing(text: string): void {
    const flowed = text.replace(/[ \t\r\n\f]+/g, ' ');
    if (flowed.startsWith(' ')) this.gap(' ');
    this.verbatim(flowed.replace(/^ | $/g, ''));
    if (flowed.endsWith(' ')) this.gap(' ');
  }

  /** The text added since the last call. */
  take(): string {
    const text = this.written;
    this.written = '';
    return text;
  }
}
