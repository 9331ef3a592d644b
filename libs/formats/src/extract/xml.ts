import { decodeHTMLStrict } from 'entities';
import { Refused } from '../refusal';
import { type FileRecord, recordOf } from '../structure';
import { possibleMark } from './marks';
import { ancestorsOf, type Element, type Handling, names, type Pieces, type Role, writeMarkup } from './markup';
import type { TextWriter } from './text-writer';

/**
 * The catalogue records of TEI and FictionBook, embedded images, and what a printer or an editor put beside the text.
 * FictionBook's record is named by its parts, since in any other XML a `description` is text.
 */
const HIDDEN = names(
  'teiHeader title-info src-title-info document-info publish-info custom-info binary stylesheet script style ' +
    'fw figDesc facsimile standOff del gap rt rp',
);
const INLINE = names(
  'b i u em strong emphasis emph hi span sub sup subscript superscript foreign italic bold sc g c pc seg choice corr ' +
    'reg expan sic orig abbr ex am app lem rdg subst add supplied unclear damage milestone anchor ptr ruby rb',
);
const ITEMS = names('a name persName placeName q said ref xref w');
const ITALIC = names('i em emph emphasis italic foreign');
/** Inside these, an element is a part of the running text unless it is a block. */
const RUNNING = names('p l head ab s v para');
const BLOCKS = names('p ab lg list item table row cell figure sp speaker floatingText body div head para');
const NOTES = names('note footnote fn');
const LINES = names('lb pb cb l');
/** Of the forms in a choice, these are the ones that the editor has replaced. */
const REPLACED = names('sic orig abbr am');
const CHOICES = names('choice app');

const DOCTYPE = /<!DOCTYPE\s[^>[]*\[(?:"[^"]*"|'[^']*'|<!--[^]*?-->|<(?!!--)|[^\]"'<])*\]\s*>/;
const DECLARATION = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"]*)"|'([^']*)')/g;
const REFERENCE = /<!\[CDATA\[[^]*?\]\]>|&(?!(?:amp|lt|gt|quot|apos);)([a-z_][\w.-]{0,63});/gi;
const LONGEST_DOCTYPE = 1 << 20;
const LONGEST_ENTITY = 1 << 16;

/** XML with its named entities written out: those that it declares, and HTML's for those that another file would. */
export async function* withEntities(pieces: Pieces): AsyncGenerator<string> {
  const declared = new Map<string, string>();
  const expand = (text: string): string =>
    text.replace(REFERENCE, (whole, name: string | undefined) => {
      if (name === undefined) return whole;
      const known = decodeHTMLStrict(whole);
      return (
        declared.get(name) ?? (known === whole ? ' ' : known.replace(/[<&]/, (sign) => `&#${sign.charCodeAt(0)};`))
      );
    });
  let [rest, inProlog] = ['', true];
  for await (const piece of pieces) {
    rest += piece;
    if (inProlog && /<!DOCTYPE\s[^>[]*\[/.test(rest)) {
      const doctype = DOCTYPE.exec(rest)?.[0];
      if (doctype === undefined && rest.length < LONGEST_DOCTYPE) continue;
      for (const [, name = '', double, single = ''] of doctype?.matchAll(DECLARATION) ?? []) {
        const value = expand(double ?? single);
        if (value.length > LONGEST_ENTITY) {
          throw new Refused(
            'unpacked-too-large',
            `The XML entity "${name}" is longer than the limit of 65,536 characters.`,
          );
        }
        declared.set(name, value);
      }
      rest = rest.replace(doctype ?? '', '');
    }
    inProlog = false;
    const unfinished = /&[\w.-]{0,64}$/.exec(rest.slice(-65))?.[0] ?? '';
    yield expand(rest.slice(0, rest.length - unfinished.length));
    rest = unfinished;
  }
  yield rest;
}

/** The field of a record that an element of a TEI or FictionBook header holds. */
function fieldOf(element: Element): 'title' | 'author' | 'date' | undefined {
  const { name, parent } = element;
  if (parent?.name === 'titleStmt' || parent?.name === 'title-info') {
    if (name === 'title' || name === 'book-title') return 'title';
    if (name === 'author') return 'author';
  }
  // The date of the source, and not that of the transcription.
  const dates = ['sourceDesc', 'creation', 'title-info'];
  return name === 'date' && ancestorsOf(element).some((outer) => dates.includes(outer.name)) ? 'date' : undefined;
}

/** A note that is kept apart from the text begins with its mark: FictionBook's as a title, and others' as a label. */
function isNoteLabel({ name, parent }: Element, outer: readonly Element[]): boolean {
  if (name === 'label') return NOTES.has(parent?.name ?? '');
  return (
    name === 'title' &&
    outer.some((each) => each.name === 'body' && /^(?:notes|comments)$/.test(each.attributes.name ?? ''))
  );
}

/** Writes the text of an XML document, with what TEI and FictionBook mean by their elements. */
export async function writeXml(pieces: Pieces, out: TextWriter): Promise<FileRecord> {
  const fields: Partial<Record<'title' | 'author' | 'date', string>> = {};
  const chosen = new WeakSet<Element>();

  const breakAt = ({ name, attributes }: Element): Handling => {
    if (attributes.break === 'no' || /hyphen/i.test(attributes.rend ?? attributes.type ?? '')) out.join();
    else out.gap('\n');
    if (name === 'pb') out.page(attributes.n ?? '');
    return { end: () => out.gap('\n') };
  };

  const open = (element: Element): Role | Handling => {
    const { name, attributes, parent } = element;
    if (HIDDEN.has(name)) return 'hidden';
    if (parent !== undefined && CHOICES.has(parent.name)) {
      if (REPLACED.has(name) || chosen.has(parent)) return 'hidden';
      chosen.add(parent);
    }
    if (LINES.has(name)) return breakAt(element);
    if (/^char:EOL(?:un)?hyphen$/.test(attributes.ref ?? '') || (name === 'pc' && attributes.force === 'weak')) {
      out.join();
      return 'hidden';
    }

    const outer = ancestorsOf(element);
    const isRunning = outer.some((each) => RUNNING.has(each.name));
    if (isRunning && NOTES.has(name)) return { end: out.note() };
    if (isNoteLabel(element, outer)) return { role: 'paragraph', end: possibleMark(out, 'reference') };
    if (name === 'head' || name === 'title') {
      const level = outer.filter((each) => /^(?:div\d?|section|sec|chapter|part)$/.test(each.name));
      if (level[0] === parent && parent !== undefined) return { role: 'paragraph', end: out.heading(level.length) };
    }
    const isItem = ITEMS.has(name) || (isRunning && !BLOCKS.has(name));
    const role = INLINE.has(name) ? 'inline' : isItem ? 'item' : 'paragraph';
    const look = `${attributes.rend ?? ''} ${attributes.rendition ?? ''} ${attributes.style ?? ''}`;
    if (['ref', 'xref', 'a'].includes(name)) {
      const isNote = /note|fn|sup/i.test(`${look} ${attributes.type ?? attributes['ref-type'] ?? ''}`);
      return { role, end: possibleMark(out, isNote ? 'reference' : 'linked') };
    }
    if (name === 'sup' || name === 'superscript' || /sup/i.test(look))
      return { role, end: possibleMark(out, 'raised') };
    return ITALIC.has(name) || /ital|[ #]it?\b|^it?\b/i.test(look) ? { role, end: out.italic() } : role;
  };

  const openHidden = (element: Element): Handling['read'] => {
    const field = fieldOf(element);
    return field && ((text) => (fields[field] ??= element.attributes.when ?? text));
  };
  await writeMarkup(withEntities(pieces), { parser: { xmlMode: true }, open, openHidden }, out);
  return recordOf(fields);
}
