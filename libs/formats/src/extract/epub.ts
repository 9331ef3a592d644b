import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { Refused } from '../refusal';
import { asTitle, type FileRecord, MOST_MARKS, recordOf } from '../structure';
import type { Archive } from './archive';
import type { Said } from './extraction';
import { addClassStyles, writeHtml } from './html';
import { pageLabel } from './marks';
import { ancestorsOf, type Element, type Elements } from './markup';
import type { TextWriter } from './text-writer';
import { withEntities } from './xml';

const CONTAINER = 'META-INF/container.xml';
const ENCRYPTION = 'META-INF/encryption.xml';

/** An entry of the contents or of the list of pages. `target` is an entry of the archive, and perhaps `#` and an id. */
type Link = Readonly<{ target: string; title: string; level: number }>;

/** Where the book lies in the archive. A Mac keeps an EPUB as a folder, and compressing that puts it one level down. */
function rootOf(archive: Archive): string {
  const folders = new Set(archive.names.map((name) => name.slice(0, name.indexOf('/') + 1)));
  folders.delete('__MACOSX/');
  return folders.size === 1 && !archive.has(CONTAINER) ? [...folders][0]! : '';
}

/** Whether an archive is an EPUB book. */
export function isEpub(archive: Archive): boolean {
  return archive.has(rootOf(archive) + CONTAINER);
}

/** The contents and the list of pages, from EPUB 3's navigation document or EPUB 2's NCX. */
async function navigationOf(archive: Archive, name: string | undefined): Promise<Record<'toc' | 'page-list', Link[]>> {
  const lists = { toc: [] as Link[], 'page-list': [] as Link[] };
  if (name === undefined || !archive.has(name)) return lists;
  const elements = await archive.elements(name);
  const add = (list: keyof typeof lists, entry: Element, href: string, title: string): void => {
    const id = href.includes('#') ? unescape(href.slice(href.indexOf('#'))) : '';
    const level = ancestorsOf(entry).filter((outer) => outer.name === 'li' || outer.name === 'navPoint').length;
    lists[list].push({
      target: (href.startsWith('#') ? name : archive.resolve(name, href)) + id,
      title: asTitle(title),
      level: level || 1,
    });
  };
  for (const link of elements('a')) {
    const type = ancestorsOf(link).find((outer) => outer.name === 'nav')?.attributes['epub:type'];
    if (type === 'toc' || type === 'page-list') add(type, link, link.attributes.href ?? '', link.text());
  }
  const labels = new Map(elements('navLabel').map((label) => [label.parent, label.text()]));
  for (const content of elements('content')) {
    const { parent, attributes } = content;
    if (parent?.name === 'navTarget') continue;
    add(parent?.name === 'pageTarget' ? 'page-list' : 'toc', content, attributes.src ?? '', labels.get(parent) ?? '');
  }
  return lists;
}

function recordIn(elements: Elements): FileRecord {
  const authors = elements('creator').filter(({ attributes }) => (attributes['opf:role'] ?? 'aut') === 'aut');
  const dated = (event: string): string | undefined =>
    elements('date')
      .find(({ attributes }) => (attributes['opf:event'] ?? 'publication') === event)
      ?.text();
  // Project Gutenberg's date is that of its transcription.
  const isTranscript = elements('identifier').some((identifier) => identifier.text().includes('gutenberg.org'));
  return recordOf({
    title: elements('title')[0]?.text(),
    author: authors.map((author) => author.text().trim()).join('; '),
    date: dated('original-publication') ?? (isTranscript ? undefined : dated('publication')),
  });
}

/** Writes the text of an EPUB book in reading order. Obfuscated fonts are no obstacle; encrypted chapters are DRM. */
export async function writeEpub(archive: Archive, out: TextWriter): Promise<Said> {
  const root = rootOf(archive);
  const packagePath = (await archive.elements(root + CONTAINER))('rootfile')[0]?.attributes['full-path'];
  if (packagePath === undefined) throw new Error('it names no package document');
  const elements = await archive.elements(root + packagePath);
  const items = elements('item').map(
    ({ attributes: { id, href = '', 'media-type': type = 'html', properties = '' } }) => {
      return { id, type, properties, name: archive.resolve(posix.join(root, packagePath), href) };
    },
  );
  const byId = new Map(items.map((item) => [item.id, item]));
  const chapters = elements('itemref').flatMap(({ attributes }) => {
    const item = byId.get(attributes.idref);
    return item === undefined || /^image\/(?!svg)/.test(item.type) ? [] : [item.name];
  });

  const encryption = root + ENCRYPTION;
  const references = archive.has(encryption) ? (await archive.elements(encryption))('CipherReference') : [];
  const drm = new Refused('encrypted-file', 'The EPUB is encrypted with DRM.', 'Use a copy without it.');
  if (references.some(({ attributes: { URI = '' } }) => chapters.includes(root + unescape(URI)))) throw drm;
  const hasRights = ['rights.xml', 'sinf.xml'].some((name) => archive.has(`${root}META-INF/${name}`));

  // The text can do without styles and contents that are missing or unreadable.
  const styles = new Map<string, string>();
  for (const { name } of items.filter(({ type }) => type === 'text/css')) {
    addClassStyles(await archive.text(name).catch(() => ''), styles);
  }
  const contents =
    items.find(({ properties }) => /\bnav\b/.test(properties)) ?? items.find(({ type }) => type.includes('ncx'));
  const links = await navigationOf(archive, contents?.name).catch(() => navigationOf(archive, undefined));
  const wanted = new Set([...links.toc, ...links['page-list']].map(({ target }) => target));
  const places = new Map<string, { offset: number }>();

  for (const chapter of chapters) {
    const html = await archive.text(chapter).catch((error: unknown) => {
      throw hasRights && !(error instanceof Refused) ? drm : error;
    });
    places.set(chapter, out.place({}));
    const onAnchor = (id: string): void => {
      if (wanted.has(`${chapter}#${id}`)) places.set(`${chapter}#${id}`, out.place({}));
    };
    await writeHtml(html.includes('<!ENTITY') ? withEntities([html]) : [html], out, { styles, onAnchor });
  }

  const placed = (list: readonly Link[]): (Link & { offset: number })[] =>
    list
      .map((link) => ({
        ...link,
        offset: (places.get(link.target) ?? places.get(link.target.replace(/#.*/, '')))?.offset ?? -1,
      }))
      .filter(({ offset, title }) => offset >= 0 && title !== '')
      .sort((a, b) => a.offset - b.offset);
  const headings = placed(links.toc).map(({ offset, level, title }) => ({ offset, level, title }));
  const pages = placed(links['page-list']).map(({ offset, title }) => ({ offset, label: pageLabel(title) }));
  return {
    record: recordIn(elements),
    // Contents of one entry only say where the book starts.
    ...(headings.length > 1 && { headings: headings.slice(0, MOST_MARKS.headings) }),
    ...(pages.length > 0 && { pages: pages.slice(0, MOST_MARKS.pages) }),
  };
}
