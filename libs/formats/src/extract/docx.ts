import { readFile } from 'node:fs/promises';
import { recordOf, type Structure } from '../structure';
import type { Archive } from './archive';
import type { ExtractEntry } from './collection';
import type { Said } from './extraction';
import { type RunStyle, styled } from './marks';
import { type Dialect, type Element, type Handling, names, type Role, writeMarkup } from './markup';
import type { End, TextWriter } from './text-writer';

/** What a style or an element's own properties say. */
type Look = RunStyle & { level?: number; isDropCap?: boolean };
type Embedded = ReadonlyMap<string, Readonly<{ text: string; structure: Structure | undefined }>>;

// A text box is stored twice, and a tracked change keeps what was there before it.
const HIDDEN = names('Fallback moveFrom del rt rPrChange pPrChange tabs');
const ROLES = new Map<string, Role>([
  ['br', 'line'],
  ['cr', 'line'],
  ['tab', 'space'],
  ['ptab', 'space'],
]);
const BODY_TEXT_LEVEL = 9;

const mainPart = (archive: Archive): string | undefined =>
  archive.names.find((name) => /^word\/document\d*\.xml$/.test(name));

/** Whether an archive is a Word document. */
export function isDocx(archive: Archive): boolean {
  return mainPart(archive) !== undefined;
}

function lookOf({ name, attributes }: Element): Look | undefined {
  const value = attributes['w:val'] ?? 'on';
  const isOn = !['0', 'false', 'off'].includes(value);
  if (name === 'vanish') return { hidden: isOn };
  if (name === 'i') return { italic: isOn };
  if (name === 'vertAlign') return { raised: value === 'superscript' };
  if (name === 'position' && Number(value) > 2) return { raised: true };
  if (name === 'outlineLvl') return { level: Number(value) < BODY_TEXT_LEVEL ? Number(value) + 1 : 0 };
  if (name === 'name' && /^heading [1-9]$/i.test(value)) return { level: Number(value.slice(-1)) };
  return name === 'framePr' ? { isDropCap: (attributes['w:dropCap'] ?? 'none') !== 'none' } : undefined;
}

/** Finds what a style says, with all that it is based on. */
async function stylesOf(archive: Archive): Promise<(id: string) => Look> {
  const elements = await archive.elementsIfAny('word/styles.xml');
  const idOf = ({ parent }: Element): string | undefined =>
    (parent?.name === 'style' ? parent : parent?.parent)?.attributes['w:styleId'];
  const own = new Map<string | undefined, Look>();
  for (const property of ['name', 'vanish', 'i', 'vertAlign', 'outlineLvl'].flatMap(elements)) {
    own.set(idOf(property), { ...own.get(idOf(property)), ...lookOf(property) });
  }
  const bases = new Map(elements('basedOn').map((base) => [idOf(base), base.attributes['w:val']]));
  const resolve = (id: string | undefined, depth: number): Look => {
    if (id === undefined || depth > 20) return {};
    const level = /^heading([1-9])$/i.exec(id)?.[1];
    return { ...resolve(bases.get(id), depth + 1), ...(level && { level: Number(level) }), ...own.get(id) };
  };
  return (id) => resolve(id, 0);
}

/** The files that Word shows in place of an `altChunk`, by their relationships' ids. */
async function embeddedIn(archive: Archive, part: string, extractEntry: ExtractEntry): Promise<Embedded> {
  const relationships = (await archive.elementsIfAny(part.replace(/[^/]*$/, '_rels/$&.rels')))('Relationship');
  const embedded = new Map<string, { text: string; structure: Structure | undefined }>();
  for (const {
    attributes: { Id = '', Type = '', Target = '' },
  } of relationships) {
    if (!/\/aFChunk$/i.test(Type)) continue;
    const name = archive.resolve(part, Target);
    const page = /\.mht(?:ml)?$/i.test(name)
      ? await (await import('postal-mime')).default.parse(await archive.text(name))
      : undefined;
    const { file, structure } = await extractEntry(
      page ? `<html>${page.html ?? page.text ?? ''}` : archive.bytes(name),
    );
    embedded.set(Id, { text: await readFile(file, 'utf8'), structure });
  }
  return embedded;
}

/** Properties come before the text that they are about, as children of the paragraph or the run. */
function wordDialect(out: TextWriter, styleOf: (id: string) => Look, embedded: Embedded): Dialect {
  const looks = new WeakMap<Element, Look & { endHeading?: End }>();
  let inheritedByRuns: RunStyle = {};

  const open = (element: Element): Role | Handling => {
    const { name, attributes, parent } = element;
    if (HIDDEN.has(name)) return 'hidden';
    // The properties of a paragraph's own mark, `pPr/rPr`, are those of no text.
    const owner = parent?.name === 'pPr' || parent?.name === 'rPr' ? parent.parent : undefined;
    if (owner !== undefined) {
      const look = name === 'pStyle' || name === 'rStyle' ? styleOf(attributes['w:val'] ?? '') : lookOf(element);
      looks.set(owner, { ...looks.get(owner), ...look });
      return 'inline';
    }
    if (name === 'pPr' && parent !== undefined) {
      const end = (): void => {
        const { level, hidden, italic, isDropCap } = looks.get(parent) ?? {};
        inheritedByRuns = { hidden, italic };
        looks.set(parent, { isDropCap, ...(level && { endHeading: out.heading(level) }) });
      };
      return { end };
    }
    if (name === 'p') {
      const outer = inheritedByRuns;
      inheritedByRuns = {};
      const end = (): void => {
        const { endHeading, isDropCap } = looks.get(element) ?? {};
        endHeading?.();
        if (isDropCap) out.join({ keepHyphen: true });
        inheritedByRuns = outer;
      };
      return { role: 'paragraph', end };
    }
    if (name === 'txbxContent') return { end: out.note() };

    const run = { ...inheritedByRuns, ...(parent && looks.get(parent)) };
    if (run.hidden && parent?.name === 'r' && name !== 'rPr') return 'hidden';
    // Only `t` holds text that is shown, which leaves out field codes.
    if (name === 't') return { role: 'preformatted', end: styled(out, run) };
    if (name === 'noBreakHyphen') out.verbatim('-');
    if (name === 'footnoteReference' || name === 'endnoteReference') out.gap('mark');
    const chunk = name === 'altChunk' ? embedded.get(attributes['r:id'] ?? '') : undefined;
    if (chunk === undefined) return ROLES.get(name) ?? 'inline';
    out.gap('\n\n');
    out.embed(chunk.text.trimEnd(), chunk.structure);
    return 'paragraph';
  };
  return { parser: { xmlMode: true }, open, onlyPreformatted: true };
}

/** Writes the text of a Word document, then its footnotes and endnotes. Page headers and comments are left out. */
export async function writeDocx(archive: Archive, out: TextWriter, extractEntry: ExtractEntry): Promise<Said> {
  const styleOf = await stylesOf(archive);
  for (const part of [mainPart(archive), 'word/footnotes.xml', 'word/endnotes.xml']) {
    if (part === undefined || !archive.has(part)) continue;
    const dialect = wordDialect(out, styleOf, await embeddedIn(archive, part, extractEntry));
    await writeMarkup([await archive.text(part)], dialect, out);
  }
  const properties = await archive.elementsIfAny('docProps/core.xml');
  return { record: recordOf({ title: properties('title')[0]?.text(), author: properties('creator')[0]?.text() }) };
}
