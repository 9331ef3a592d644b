import { Refused } from '../refusal';
import type { Archive } from './archive';
import { type Dialect, markupText, type Role } from './markup-text';

function dialect(roles: Readonly<Record<string, Role>>, onlyPreformatted: boolean): Dialect {
  const known = new Map(Object.entries(roles));
  return { parser: { xmlMode: true }, roleOf: (name) => known.get(name) ?? 'inline', onlyPreformatted };
}

// Only `t` holds text that is shown, which leaves out field codes and tracked deletions. A text box is stored twice.
const WORD = dialect(
  {
    t: 'preformatted',
    p: 'paragraph',
    br: 'line',
    cr: 'line',
    tab: 'space',
    ptab: 'space',
    Fallback: 'hidden',
    moveFrom: 'hidden',
    rt: 'hidden',
  },
  true,
);

const OPEN_DOCUMENT = dialect(
  {
    p: 'paragraph',
    h: 'paragraph',
    'line-break': 'line',
    s: 'space',
    tab: 'space',
    annotation: 'hidden',
    'tracked-changes': 'hidden',
    'note-citation': 'hidden',
    'binary-data': 'hidden',
    desc: 'hidden',
    title: 'hidden',
  },
  false,
);

const mainPart = (archive: Archive): string | undefined =>
  archive.names.find((name) => /^word\/document\d*\.xml$/.test(name));

/** Whether an archive is a Word document. */
export function isDocx(archive: Archive): boolean {
  return mainPart(archive) !== undefined;
}

/** The text of a Word document, then its footnotes and endnotes. Page headers and comments are left out. */
export async function* docxText(archive: Archive): AsyncGenerator<string> {
  for (const part of [mainPart(archive), 'word/footnotes.xml', 'word/endnotes.xml']) {
    if (part === undefined || !archive.has(part)) continue;
    const xml = await archive.text(part);
    yield* markupText([xml.replace(/<w:noBreakHyphen\s*\/>/g, '<w:t>-</w:t>')], WORD);
    yield '\n';
  }
}

/** Whether an archive is an OpenDocument file. */
export function isOdt(archive: Archive): boolean {
  return archive.has('content.xml') && archive.has('META-INF/manifest.xml');
}

/** The text of an OpenDocument file. */
export async function* odtText(archive: Archive): AsyncGenerator<string> {
  if ((await archive.elements('META-INF/manifest.xml'))('encryption-data').length > 0) {
    throw new Refused('encrypted-file', 'The document is encrypted. Save it without a password.');
  }
  yield* markupText([await archive.text('content.xml')], OPEN_DOCUMENT);
}
