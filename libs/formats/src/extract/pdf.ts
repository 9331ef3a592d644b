import { readFile, stat } from 'node:fs/promises';
import { builtFile } from '@wordmill/runtime';
import { getDocumentProxy } from 'unpdf';
import { type Finding, finding } from '../findings';
import { Refused } from '../refusal';
import { asTitle, type Heading, MOST_MARKS, recordOf } from '../structure';
import type { Said } from './extraction';
import { flowPages, withoutRunningLines } from './pdf-layout';
import { type Line, linesOf, type Run } from './pdf-lines';
import type { TextWriter } from './text-writer';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Outline = Awaited<ReturnType<Pdf['getOutline']>>;
type Bookmark = Readonly<{ title: string; level: number; page: number; top: number }>;

const SCANNED_PAGE_BYTES = 20_000;
const UNMAPPED_GLYPH = /(?!\s)[\p{Cc}\p{Co}\ufffd]/gu;
const RUN_OCR = 'Run OCR on it first.';

/** Gives pdf.js the character maps that Chinese, Japanese and Korean fonts name and do not hold. */
class CharacterMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    return new Uint8Array(await readFile(builtFile('cmaps', filename.replace(/[\\/]/g, ''))));
  }
}

async function openPdf(path: string): Promise<Pdf> {
  const bytes = await readFile(path);
  const options = { verbosity: 0, BinaryDataFactory: CharacterMaps, cMapPacked: true, useWorkerFetch: false };
  try {
    return await getDocumentProxy(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length), options);
  } catch (error) {
    if (error instanceof Error && (error.name === 'PasswordException' || /encrypt/i.test(error.message))) {
      throw new Refused('encrypted-file', 'The PDF is encrypted and needs a password.', 'Save a copy without one.');
    }
    throw error;
  }
}

async function runsOf(pdf: Pdf, pageNumber: number): Promise<Run[]> {
  const page = await pdf.getPage(pageNumber);
  const { items } = await page.getTextContent();
  page.cleanup();
  return items.flatMap((item) => {
    if (!('str' in item)) return [];
    const [, slope = 0, , , left = 0, y = 0] = item.transform as number[];
    const isUpright = item.dir === 'ttb';
    const size = isUpright ? item.width : item.height;
    return {
      text: item.str,
      left,
      right: left + item.width,
      y,
      size,
      endsLine: item.hasEOL,
      isSlanted: isUpright || slope !== 0,
    };
  });
}

async function bookmarksOf(pdf: Pdf, outline: Outline | null, level: number, found: Bookmark[]): Promise<Bookmark[]> {
  for (const { title, dest, items } of outline ?? []) {
    if (found.length >= MOST_MARKS.headings) break;
    try {
      const destination: unknown[] | null = typeof dest === 'string' ? await pdf.getDestination(dest) : dest;
      const [target, view, first, second] = destination ?? [];
      const page =
        typeof target === 'number' ? target : await pdf.getPageIndex(target as Parameters<Pdf['getPageIndex']>[0]);
      const top = (view as { name?: string } | undefined)?.name === 'XYZ' ? second : first;
      found.push({ title: asTitle(title), level, page, top: typeof top === 'number' && top > 0 ? top : Infinity });
    } catch {
      // A bookmark that leads nowhere is no heading.
    }
    await bookmarksOf(pdf, items as Outline, level + 1, found);
  }
  return found;
}

/** The line that a bookmark means: the one that says its title, or else the first at its height or after it. */
function lineAt({ title, page, top }: Bookmark, pages: readonly (readonly Line[])[]): Line | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const below = pages[page]?.filter(({ y, size }) => y <= top + size / 2) ?? [];
  const titled = below.find(({ text }) => bare(text).length > 3 && bare(title).startsWith(bare(text)));
  return titled ?? below[0] ?? pages.slice(page + 1).find(({ length }) => length > 0)?.[0];
}

/** Writes the text of a PDF, in the order in which its pages draw it. */
export async function writePdf(path: string, out: TextWriter): Promise<Said> {
  const pdf = await openPdf(path);
  const pages: Line[][] = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(linesOf(await runsOf(pdf, number)));
  const bookmarks = await bookmarksOf(pdf, await pdf.getOutline().catch(() => null), 1, []);
  const labels = await pdf.getPageLabels().catch(() => null);
  const info = (await pdf.getMetadata().catch(() => undefined))?.info as Record<string, unknown> | undefined;
  await pdf.loadingTask.destroy();

  // Pages that all say the same are a scanner's stamp on pictures if they are heavy, and otherwise the text itself.
  const stripped = withoutRunningLines(pages);
  const isLight = (await stat(path)).size < SCANNED_PAGE_BYTES * pages.length;
  const body = stripped.flat().length === 0 && isLight ? pages : stripped;
  const text = body.flatMap((page) => page.map((line) => line.text)).join('\n');
  if (!/[\p{L}\p{N}]/u.test(text)) {
    throw new Refused('no-text', 'The PDF holds no text: its pages are probably scanned images.', RUN_OCR);
  }
  if (text.replace(UNMAPPED_GLYPH, '').length < 0.8 * text.length) {
    throw new Refused('no-text', "The PDF's fonts do not say which letters they draw.", RUN_OCR);
  }

  const marked = bookmarks.map((bookmark) => ({ ...bookmark, line: lineAt(bookmark, body) }));
  const places = new Map<Line | undefined, { offset: number } | undefined>(marked.map(({ line }) => [line, undefined]));
  flowPages(body, out, (line, page) => {
    if (line === body[page]![0]) out.page(labels?.[page] || String(page + 1));
    if (places.has(line)) places.set(line, out.place({}));
  });
  const headings = marked
    .map(({ line, level, title }): Heading => ({ offset: places.get(line)?.offset ?? -1, level, title }))
    .filter(({ offset, title }) => offset >= 0 && title !== '')
    .sort((a, b) => a.offset - b.offset);

  const findings: Finding[] = [];
  const count = pages.filter((lines) => lines.length === 0).length;
  if (count > 0) findings.push(finding({ code: 'pages-without-text', count, pages: pages.length }));
  if (body.flat().length < pages.flat().length) findings.push(finding({ code: 'running-heads-skipped' }));
  const [title, author] = [info?.['Title'], info?.['Author']].map((field) => (typeof field === 'string' ? field : ''));
  return { record: recordOf({ title, author }), headings, findings };
}
