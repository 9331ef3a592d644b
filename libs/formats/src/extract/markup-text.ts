import { Parser, type ParserOptions } from 'htmlparser2';
import { TextWriter } from './text-writer';

export type Attributes = Readonly<Record<string, string>>;

/**
 * What an element does to the text: nothing, hide its content, keep its white space, or separate words. An `item`
 * stands inside a line, and is separated only from another that it touches, as the links of a menu do.
 */
export type Role = 'inline' | 'item' | 'hidden' | 'preformatted' | 'space' | 'line' | 'paragraph';

/** How one markup language is read. */
export interface Dialect {
  readonly parser: ParserOptions;
  /** The role of an element, by its name without a namespace prefix. */
  roleOf(name: string, attributes: Attributes): Role;
  /** If set, text counts only inside preformatted elements. */
  readonly onlyPreformatted?: boolean;
}

/** A document's source, piece by piece. */
export type Pieces = AsyncIterable<string> | Iterable<string>;

/** An element's name without its namespace prefix. */
export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The text that a reader of a marked-up document sees, with a blank line between paragraphs, in bounded memory. */
export async function* markupText(pieces: Pieces, dialect: Dialect): AsyncGenerator<string> {
  const writer = new TextWriter();
  const open: Role[] = [];
  const inside = { hidden: 0, preformatted: 0 };
  let followsItem = false;

  const edge = (role: Role | undefined, step: 1 | -1): void => {
    if (role === 'hidden' || role === 'preformatted') inside[role] += step;
    if (inside.hidden > 0) return;
    if (role === 'space' || (role === 'item' && step === 1 && followsItem)) writer.gap(' ');
    if (role === 'item') followsItem = step === -1;
    if (role === 'line' && step === 1) writer.lineBreak();
    if (role === 'paragraph' || (role === 'preformatted' && !dialect.onlyPreformatted)) writer.gap('\n\n');
  };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        open.push(dialect.roleOf(localName(name), attributes));
        edge(open.at(-1), 1);
      },
      onclosetag: () => edge(open.pop(), -1),
      ontext(text) {
        if (inside.hidden > 0) return;
        followsItem = false;
        if (inside.preformatted > 0) writer.verbatim(text);
        else if (!dialect.onlyPreformatted) writer.flowing(text);
      },
    },
    dialect.parser,
  );

  let first = true;
  for await (const piece of pieces) {
    parser.write(first ? piece.replace(/^\ufeff/, '') : piece);
    first = false;
    yield writer.take();
  }
  parser.end();
  yield `${writer.take()}\n`;
}
