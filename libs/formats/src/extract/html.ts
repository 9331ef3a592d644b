import { type Attributes, type Dialect, markupText, type Pieces, type Role } from './markup-text';

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const HIDDEN = names('script style title template noscript noframes iframe svg audio video rt rp annotation datalist');
const BLOCKS = names(
  'address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure ' +
    'footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p section summary table tr ul',
);
const SPACED = names('td th img button input label option select textarea');
/**
 * The catalogue records of TEI and FictionBook, and embedded images. FictionBook's is named by its parts, since in any
 * other XML a `description` is text.
 */
const XML_HIDDEN = names(
  'teiHeader title-info src-title-info document-info publish-info custom-info binary stylesheet script style',
);
const XML_INLINE = names('b i u em strong emphasis emph hi span sub sup foreign');
const XML_ITEMS = names('a name persName placeName q said ref');

const NOT_SHOWN = /(?:^|;)\s*display\s*:\s*none/i;

function isHidden(name: string, attributes: Attributes): boolean {
  if (HIDDEN.has(name) || 'hidden' in attributes || NOT_SHOWN.test(attributes.style ?? '')) return true;
  // The printed edition's page numbers, which fall in the middle of sentences.
  return name === 'span' && /\bpage(?:num|no)\b/.test(attributes.class ?? '');
}

function htmlRole(name: string, attributes: Attributes): Role {
  if (isHidden(name, attributes)) return 'hidden';
  if (name === 'br') return 'line';
  if (name === 'pre') return 'preformatted';
  if (BLOCKS.has(name)) return 'paragraph';
  // A footnote's number is set hard against its word, and verse is often a span to the line.
  const isNote = /noteref|fnanchor|footnote/.test(`${attributes.class ?? ''} ${attributes['epub:type'] ?? ''}`);
  const isVerse = name === 'span' && /^(?:i\d+|line|verse)$/.test(attributes.class ?? '');
  if (SPACED.has(name) || isNote || isVerse) return 'space';
  return name === 'a' && 'href' in attributes ? 'item' : 'inline';
}

function xmlRole(name: string): Role {
  if (XML_HIDDEN.has(name)) return 'hidden';
  if (XML_INLINE.has(name)) return 'inline';
  if (XML_ITEMS.has(name)) return 'item';
  return ['lb', 'pb', 'l', 'w'].includes(name) ? 'space' : 'paragraph';
}

const DIALECTS: Readonly<Record<'html' | 'xml', Dialect>> = {
  // XHTML writes an empty script or title as one tag, which would otherwise swallow the page.
  html: { parser: { recognizeSelfClosing: true }, roleOf: htmlRole },
  xml: { parser: { xmlMode: true }, roleOf: xmlRole },
};

/** The text of an HTML page or an XML document. Words never fuse across blocks, and never split at inline tags. */
export function htmlText(pieces: Pieces, dialect: 'html' | 'xml'): AsyncGenerator<string> {
  return markupText(pieces, DIALECTS[dialect]);
}
