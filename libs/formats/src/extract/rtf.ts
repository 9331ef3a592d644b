import { pipeline, type Readable } from 'node:stream';
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import { ToPlainText } from 'rtf-stream-parser/dist/src/ToPlainText.js';
import { checkNesting } from '../limits';
import { recordOf } from '../structure';
import type { Said } from './extraction';
import { type RunStyle, styled } from './marks';
import { names } from './markup';
import type { End, TextWriter } from './text-writer';

type Token = Parameters<ToPlainText['_handleToken']>[0];
type Group = RunStyle & { isBeside?: boolean; field?: 'title' | 'author'; endNote?: End | undefined };

// The library's token types are a constant enum, which cannot be imported.
const [OPENING, CLOSING] = [{ type: 0 }, { type: 1 }] as unknown as [Token, Token];
/** Groups that are not the text, though nothing marks them as optional. */
const BESIDE = names(
  'info pict object objdata fldinst listtext xe tc header headerl headerr headerf footer footerl footerr footerf ' +
    'annotation NeXTGraphic',
);
const GAPS = new Map<string, ' ' | '\n\n'>([
  ...['par', '\n', '\r', 'row', 'sect', 'page'].map((word) => [word, '\n\n'] as const),
  ...['cell', 'nestcell', 'tab', 'emspace', 'enspace'].map((word) => [word, ' '] as const),
]);
const CODE_PAGES: Readonly<Record<string, number>> = { mac: 10000, pc: 437, pca: 850 };

/** The library reads groups, fonts, code pages and escapes. This tells it what is text, and how that is set. */
class RtfReader extends ToPlainText {
  readonly fields = { title: '', author: '' };
  readonly groups: Group[] = [{}];
  private endHeading: End | undefined;
  private level = 0;
  private inBareFont = false;

  constructor(private readonly out: TextWriter) {
    super({
      decode: (bytes, page) => iconv.decode(bytes, page === 'cp10000' ? 'macintosh' : page),
      warn: () => undefined,
    });
  }

  override _pushOutputData(text: string): void {
    const group = this.groups.at(-1)!;
    if (group.field) this.fields[group.field] += text;
    if (group.hidden || group.isBeside) return;
    if (this.level > 0) this.endHeading ??= this.out.heading(this.level);
    const end = styled(this.out, group);
    this.out.verbatim(text);
    end();
  }

  interpret(token: Token): void {
    const { word = '', param } = token;
    // TextEdit lists its fonts without the braces that the library expects round each.
    if (this.inBareFont && (word === 'f' || token.type === CLOSING.type)) {
      this.pass(CLOSING);
      this.inBareFont = false;
    }
    if (
      word === 'f' &&
      this._state.destination === 'fonttbl' &&
      this._state.groupDepth === this._state.destGroupDepth
    ) {
      this.pass(OPENING);
      this.inBareFont = true;
    }
    // A word that is handled here reaches the library as one that does nothing.
    const isOurs = GAPS.has(word) || ['line', '_', 'mac', 'pc', 'pca'].includes(word);
    this.pass(isOurs ? { ...token, word: 'ltrch' } : token);

    const group = this.groups.at(-1)!;
    if (token.type === OPENING.type) checkNesting(this.groups.push({ ...group, endNote: undefined }));
    else if (token.type === CLOSING.type && this.groups.length > 1) this.groups.pop()?.endNote?.();
    else if (word === 'title' || word === 'author') group.field = word;
    else if (BESIDE.has(word)) group.isBeside = true;
    else if (Object.hasOwn(CODE_PAGES, word)) this._cpg = CODE_PAGES[word]!;
    else if (word === 'footnote') {
      Object.assign(group, { endNote: this.out.note(), raised: false });
      this._state.destIgnorable = false;
    } else if (!group.isBeside && !this._state.destIgnorable && this._state.destination !== 'stylesheet') {
      this.format(group, word, param);
    }
  }

  /** Ends the paragraph's heading, if it is one. */
  endParagraph(): void {
    this.endHeading?.();
    this.endHeading = undefined;
  }

  private format(group: Group, word: string, param: number | undefined): void {
    const gap = GAPS.get(word);
    if (gap !== undefined) this.out.gap(gap);
    if (gap === '\n\n') this.endParagraph();
    if (word === 'line') this.out.lineBreak();
    if (word === '_') this._pushOutputData('-');
    if (word === 'i') group.italic = param !== 0;
    if (word === 'v' || word === 'deleted') group.hidden = param !== 0;
    if (['super', 'up', 'sub', 'nosupersub'].includes(word)) group.raised = word.endsWith('sub') ? false : param !== 0;
    if (word === 'plain') Object.assign(group, { italic: false, hidden: false, raised: false });
    if (word === 'pard') this.level = 0;
    if (word === 'outlinelevel' && param !== undefined && param < 9) this.level = param + 1;
  }

  private pass(token: Token): void {
    // Its declaration says that it returns nothing, but it returns what it would otherwise throw.
    const handle: (token: Token) => unknown = this._handleToken.bind(this);
    const failure = handle(token);
    if (failure instanceof Error) throw failure;
  }
}

/** Writes the text of an RTF document. Page headers, pictures, field codes and hidden text are left out. */
export async function writeRtf(file: Readable, out: TextWriter): Promise<Said> {
  const reader = new RtfReader(out);
  // A failure of either stream ends the loop with that error.
  const tokens = pipeline(file, new Tokenize(), () => undefined) as AsyncIterable<Token>;
  for await (const token of tokens) reader.interpret(token);
  if (reader.groups.length > 1) throw new Error('it ends before its last brace');
  reader.endParagraph();
  return { record: recordOf(reader.fields) };
}
