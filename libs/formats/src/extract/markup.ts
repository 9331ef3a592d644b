import { Parser, type ParserOptions } from 'htmlparser2';
import { checkNesting } from '../limits';
import type { End, TextWriter } from './text-writer';

/** An element of HTML or XML, by its name without a namespace prefix. */
export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: Element | undefined;
}

/**
 * What an element does to the text: nothing, hide its content, keep its white space, or separate words. An `item`
 * stands inside a line, and is separated only from another that it touches, as the links of a menu do.
 */
export type Role = 'inline' | 'item' | 'hidden' | 'preformatted' | 'space' | 'line' | 'paragraph';

/** An element's role, what to do when it ends, and who is to read its text even if that is hidden. */
export type Handling = Readonly<{ role?: Role; end?: End | undefined; read?: (text: string) => void }>;

/** How one markup language is read. */
export interface Dialect {
  readonly parser: ParserOptions;
  /** Is told of each element that is shown, as it begins. */
  open(element: Element): Role | Handling;
  /** Is told of each element inside a hidden one, and may ask to read it. */
  openHidden?(element: Element): Handling['read'];
  /** If set, text counts only inside preformatted elements. */
  readonly onlyPreformatted?: boolean;
}

/** A document's source, piece by piece. */
export type Pieces = AsyncIterable<string> | Iterable<string>;

const LONGEST_READ = 1 << 20;

type Listener = Readonly<{ open(element: Element): End; text(text: string): void }>;

function parserFor(options: ParserOptions, listener: Listener): Parser {
  const open: { element: Element; end: End }[] = [];
  const onopentag = (tag: string, attributes: Element['attributes']): void => {
    checkNesting(open.length + 1);
    const element = { name: tag.slice(tag.indexOf(':') + 1), attributes, parent: open.at(-1)?.element };
    open.push({ element, end: listener.open(element) });
  };
  return new Parser({ onopentag, onclosetag: () => open.pop()?.end(), ontext: (text) => listener.text(text) }, options);
}

/** Writes the text that a reader of a marked-up document sees, with a blank line between paragraphs, in bounded memory. */
export async function writeMarkup(pieces: Pieces, dialect: Dialect, out: TextWriter): Promise<void> {
  const inside = { hidden: 0, preformatted: 0 };
  let followsItem = false;
  let reading: { text: string } | undefined;

  const edge = (role: Role, step: 1 | -1): void => {
    if (role === 'hidden' || role === 'preformatted') inside[role] += step;
    if (role === 'space' || (role === 'item' && step === 1 && followsItem)) out.gap(' ');
    if (role === 'item') followsItem = step === -1;
    if (role === 'line' && step === 1) out.lineBreak();
    if (role === 'paragraph' || (role === 'preformatted' && !dialect.onlyPreformatted)) out.gap('\n\n');
  };
  const parser = parserFor(dialect.parser, {
    open(element) {
      const given = inside.hidden > 0 ? { read: dialect.openHidden?.(element) } : dialect.open(element);
      const { role = 'inline', end, read }: Handling = typeof given === 'string' ? { role: given } : given;
      // The parts of a name are often elements with no space between them.
      if (reading) reading.text += /name$/i.test(element.name) ? ' ' : '';
      const own = read && !reading ? (reading = { text: '' }) : undefined;
      edge(role, 1);
      return () => {
        edge(role, -1);
        if (own) {
          reading = undefined;
          read?.(own.text);
        }
        end?.();
      };
    },
    text(text) {
      if (reading && reading.text.length < LONGEST_READ) reading.text += text;
      if (inside.hidden > 0) return;
      followsItem = false;
      if (inside.preformatted > 0) out.verbatim(text);
      else if (!dialect.onlyPreformatted) out.flowing(text);
    },
  });

  let first = true;
  for await (const piece of pieces) {
    parser.write(first ? piece.replace(/^\ufeff/, '') : piece);
    first = false;
    await out.flush();
  }
  parser.end();
  out.gap('\n\n');
}

/** An element of a small document, with all the text inside it. */
export type ListedElement = Element & Readonly<{ text(): string }>;

/** Finds the elements of a name, in document order. */
export type Elements = (name: string) => ListedElement[];

/** The elements of a small XML document, such as a list of parts or styles. */
export function elementsOf(xml: string): Elements {
  const all: ListedElement[] = [];
  const texts: string[] = [];
  const open = (element: Element): End => {
    const span = { from: texts.length, to: texts.length };
    all.push(Object.assign(element, { text: () => texts.slice(span.from, span.to).join('') }));
    return () => (span.to = texts.length);
  };
  parserFor({ xmlMode: true }, { open, text: (text) => texts.push(text) }).end(xml);
  return (name) => all.filter((element) => element.name === name);
}

/** An element's nearest few ancestors, from its parent outwards. */
export function ancestorsOf(element: Element, most = 24): Element[] {
  const found: Element[] = [];
  for (let at = element.parent; at !== undefined && found.length < most; at = at.parent) found.push(at);
  return found;
}

/** A set of names that are given with spaces between them. */
export function names(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}
