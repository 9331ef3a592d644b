import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { Refused } from '../refusal';
import type { Archive } from './archive';
import { htmlText } from './html';

const CONTAINER = 'META-INF/container.xml';
const ENCRYPTION = 'META-INF/encryption.xml';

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

/** The entries that hold the book's text, in reading order. */
async function chaptersOf(archive: Archive, root: string): Promise<string[]> {
  const packagePath = (await archive.elements(root + CONTAINER))('rootfile')[0]?.['full-path'];
  if (packagePath === undefined) throw new Error('it names no package document');
  const elements = await archive.elements(root + packagePath);
  const manifest = new Map(elements('item').map((item) => [item.id, item]));

  // Books made on Windows or a Mac may spell a name differently in the manifest and in the archive.
  const loosely = (name: string): string => name.normalize().toLowerCase();
  const names = new Map(archive.names.map((name) => [loosely(name), name]));
  return elements('itemref').flatMap(({ idref }) => {
    const { href, 'media-type': type = 'html' } = manifest.get(idref) ?? {};
    if (href === undefined || type.startsWith('image/')) return [];
    const name = posix.join(root, posix.dirname(packagePath), unescape(href.replace(/#.*/, '')));
    return [archive.has(name) ? name : (names.get(loosely(name)) ?? name)];
  });
}

/** The text of an EPUB book in reading order. Obfuscated fonts are no obstacle; encrypted chapters are DRM. */
export async function* epubText(archive: Archive): AsyncGenerator<string> {
  const root = rootOf(archive);
  const chapters = await chaptersOf(archive, root);
  const encryption = root + ENCRYPTION;
  const references = archive.has(encryption) ? (await archive.elements(encryption))('CipherReference') : [];
  const locked = references.some(({ URI = '' }) => chapters.includes(root + unescape(URI)));
  const drm = new Refused('encrypted-file', 'The EPUB is encrypted with DRM. Use a copy without it.');
  if (locked) throw drm;

  const hasRights = ['rights.xml', 'sinf.xml'].some((name) => archive.has(`${root}META-INF/${name}`));
  for (const chapter of chapters) {
    const html = await archive.text(chapter).catch((error: unknown) => {
      throw hasRights && !(error instanceof Refused) ? drm : error;
    });
    yield* htmlText([html], 'html');
    yield '\n';
  }
}
