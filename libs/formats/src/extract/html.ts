import { type FileRecord, recordOf } from '../structure';
import { pageLabel, possibleMark, type Setting } from './marks';
import { type Element, type Handling, names, type Pieces, type Role, writeMarkup } from './markup';
import type { End, TextWriter } from './text-writer';

const HIDDEN = names('script template noscript noframes iframe audio video rt rp annotation annotation-xml datalist');
const SVG_HIDDEN = names('title desc metadata defs');
const BLOCKS = names(
  'address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure ' +
    'footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p section summary table tr ul',
);
const SPACED = names('td th img button input label option select textarea text');
const ITALIC = names('i em cite');
const META = new Map<string, 'title' | 'author' | 'date'>([
  ['dc.title', 'title'],
  ['author', 'author'],
  ['dc.creator', 'author'],
  ['dc.date', 'date'],
]);

const NOT_SHOWN = /(?:^|;)\s*display\s*:\s*none/i;
const RAISED =
  /vertical-align\s*:\s*(?:super|text-top|[\d.]*[1-9])|^(?=.*(?:vertical-align\s*:\s*top|[;\s]top\s*:\s*-)).*font-size/is;
const IN_MARGIN = /float\s*:\s*(?:left|right)|position\s*:\s*absolute/i;
// These are tried on an element's classes and on what EPUB and ARIA say that it is.
const PAGE = /\bpage[_-]?(?:num|no|number)\b|(?:^| )type:(?:doc-)?pagebreak\b/i;
const NOTE_REFERENCE = /noteref|fnanchor|fnref|(?:foot|end)note|\bsup(?:er|erscript)?\b/i;
const LINE_NUMBER = /\b(?:l|v|line|vers|verse|para?)[_-]?(?:n|no|nr|num|number)\b|^(?:v|verse)$/i;
const INLINE_NOTE = /(?:^| )(?:foot|side|margin)-?note(?: |$)/i;
const VERSE = /^(?:i\d+|line|verse)$/;

/** What a style sheet declares for each class, whatever else its selectors ask. */
export function addClassStyles(css: string, styles: Map<string, string>): void {
  for (const rule of css.replace(/\/\*[^]{0,9999}?\*\//g, '').split('}')) {
    const [declarations = '', selectors = ''] = rule.split('{').reverse();
    for (const selector of selectors.split(',')) {
      const name = /\.([\w-]+)$/.exec(selector.trim().slice(-100))?.[1];
      if (name !== undefined) styles.set(name, `${styles.get(name) ?? ''};${declarations}`.slice(-2000));
    }
  }
}

function roleOf({ name, attributes }: Element): Role {
  if (name === 'br') return 'line';
  if (name === 'pre') return 'preformatted';
  if (BLOCKS.has(name)) return 'paragraph';
  // Verse is often a span to the line, and a line of SVG has its own position.
  const isLine =
    name === 'span'
      ? VERSE.test(attributes.class ?? '')
      : name === 'tspan' && ('y' in attributes || 'dy' in attributes);
  if (SPACED.has(name) || isLine) return 'space';
  return name === 'a' && 'href' in attributes ? 'item' : 'inline';
}

function isHidden({ name, attributes, parent }: Element, kinds: string): boolean {
  if (HIDDEN.has(name) || (parent !== undefined && SVG_HIDDEN.has(name)) || kinds.includes('backlink')) return true;
  return (attributes.hidden ?? 'until-found').toLowerCase() !== 'until-found' || NOT_SHOWN.test(attributes.style ?? '');
}

/** How an element is set, if that could make it the mark of a note or a verse. */
function settingOf(element: Element, kinds: string, style: string): Setting | undefined {
  const { name, attributes, parent } = element;
  if (LINE_NUMBER.test(kinds)) return 'margin';
  if (BLOCKS.has(name) || SPACED.has(name)) return undefined;
  const isLink = ({ name, attributes }: Element): boolean => name === 'a' && (attributes.href ?? '').includes('#');
  const isRaised = name === 'sup' || RAISED.test(style);
  if (isRaised) return isLink(element) || (parent && isLink(parent)) ? 'reference' : 'raised';
  if (NOTE_REFERENCE.test(kinds)) return name === 'a' || kinds.includes('note') ? 'reference' : 'raised';
  if (name === 'a' && 'href' in attributes && parent?.name === 'sup') return 'reference';
  if (isLink(element)) return 'linked';
  return IN_MARGIN.test(style) ? 'margin' : undefined;
}

/** What the book round a page knows of it, and wants to know. */
export type Surroundings = Readonly<{ styles?: ReadonlyMap<string, string>; onAnchor?: (id: string) => void }>;

/** Writes the text of an HTML page. Words never fuse across blocks, and never split at inline tags. */
export async function writeHtml(pieces: Pieces, out: TextWriter, around: Surroundings = {}): Promise<FileRecord> {
  const styles = new Map(around.styles);
  const fields: Parameters<typeof recordOf>[0] & Record<string, string> = {};

  const open = (element: Element): Role | Handling => {
    const { name, attributes, parent } = element;
    const { id = attributes.name, class: classes = '', role: aria, 'epub:type': type = aria } = attributes;
    if (id !== undefined) around.onAnchor?.(id);
    if (name === 'style') return { role: 'hidden', read: (css) => addClassStyles(css, styles) };
    if (name === 'title' && parent?.name !== 'svg')
      return { role: 'hidden', read: (title) => (fields['page'] ??= title) };
    const field = name === 'meta' ? META.get(attributes.name?.toLowerCase() ?? '') : undefined;
    if (field !== undefined) Object.assign(fields, { [field]: attributes.content });

    const kinds = type === undefined ? classes : `${classes} type:${type} type:${aria ?? ''}`;
    if (PAGE.test(kinds) && ['span', 'a', 'div', 'p', 'hr', 'br'].includes(name)) {
      const given = attributes.title ?? attributes['aria-label'] ?? '';
      return { role: 'hidden', read: (text) => out.page(pageLabel(text) || pageLabel(given)) };
    }
    if (isHidden(element, kinds)) return 'hidden';

    const style =
      classes
        .split(' ')
        .map((each) => styles.get(each) ?? '')
        .join('') + `;${attributes.style ?? ''}`;
    const setting = settingOf(element, kinds, style);
    const ends: End[] = [];
    if (/^h[1-6]$/.test(name)) ends.push(out.heading(Number(name[1])));
    if (ITALIC.has(name) || /font-style\s*:\s*italic/i.test(style)) ends.push(out.italic());
    if (name === 'span' && INLINE_NOTE.test(kinds)) ends.push(out.note());
    if (setting !== undefined) ends.push(possibleMark(out, setting));
    return { role: roleOf(element), end: () => ends.reverse().forEach((end) => end()) };
  };

  // XHTML writes an empty script or title as one tag, which would otherwise swallow the page.
  await writeMarkup(pieces, { parser: { recognizeSelfClosing: true, recognizeCDATA: true }, open }, out);
  return recordOf({ title: fields['page'], ...fields });
}
