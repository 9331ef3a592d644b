import { Refused } from '../refusal';
import { notReadable } from '../sniff/binary';
import { recordOf } from '../structure';
import type { Archive } from './archive';
import type { Said } from './extraction';
import { type RunStyle, styled } from './marks';
import { type Element, type Handling, names, type Role, writeMarkup } from './markup';
import type { TextWriter } from './text-writer';

const HIDDEN = names(
  'annotation tracked-changes note-citation binary-data desc title ruby-text hidden-text hidden-paragraph ' +
    'number page-number forms index-title-template',
);
const ROLES = new Map<string, Role>([
  ['line-break', 'line'],
  ['s', 'space'],
  ['tab', 'space'],
]);

/** Whether an archive is an OpenDocument file. */
export function isOdt(archive: Archive): boolean {
  return archive.has('content.xml') && archive.has('META-INF/manifest.xml');
}

function lookOf({ attributes }: Element): RunStyle {
  const { 'text:display': display, 'fo:font-style': slant, 'style:text-position': position } = attributes;
  return {
    ...(display && { hidden: display === 'none' }),
    ...(slant && { italic: slant === 'italic' }),
    ...(position && { raised: /^(?:super|[1-9])/.test(position) }),
  };
}

/** Writes the text of an OpenDocument file. */
export async function writeOdt(archive: Archive, out: TextWriter): Promise<Said> {
  if ((await archive.elements('META-INF/manifest.xml'))('encryption-data').length > 0) {
    throw new Refused('encrypted-file', 'The document is encrypted.', 'Save it without a password.');
  }
  const styles = new Map<string | undefined, RunStyle>();
  const addStyle = (element: Element): void => {
    const style = element.name === 'style' ? element : element.parent;
    const { 'style:name': name, 'style:parent-style-name': base } = style?.attributes ?? {};
    if (name !== undefined) styles.set(name, { ...styles.get(base), ...lookOf(element) });
  };
  (await archive.elementsIfAny('styles.xml'))('text-properties').forEach(addStyle);

  const open = (element: Element): Role | Handling => {
    const { name, attributes } = element;
    if (name === 'spreadsheet') throw notReadable('an OpenDocument spreadsheet', 'Save it as PDF or as plain text.');
    if (name === 'style' || name === 'text-properties') addStyle(element);
    const style = styles.get(attributes['text:style-name']) ?? {};
    const isHidden = style.hidden === true || attributes['text:display'] === 'none';
    if (isHidden || (HIDDEN.has(name) && attributes['text:is-hidden'] !== 'false')) return 'hidden';
    if (name === 'note' || name === 'text-box') return { end: out.note() };
    if (name === 'h') return { role: 'paragraph', end: out.heading(Number(attributes['text:outline-level']) || 1) };
    if (name === 'note-ref') return { end: styled(out, { raised: true }) };
    if (name === 'p' || name === 'span')
      return { role: name === 'p' ? 'paragraph' : 'inline', end: styled(out, style) };
    return ROLES.get(name) ?? (name === 'page' ? 'paragraph' : 'inline');
  };
  await writeMarkup([await archive.text('content.xml')], { parser: { xmlMode: true }, open }, out);

  const meta = await archive.elementsIfAny('meta.xml');
  const author = meta('initial-creator')[0] ?? meta('creator')[0];
  return { record: recordOf({ title: meta('title')[0]?.text(), author: author?.text() }) };
}
