import { readFile, stat } from 'node:fs/promises';
import { getDocumentProxy } from 'unpdf';
import { type Finding, finding } from '../findings';
import type { PlainText } from '../plain-text';
import { parsing, Refused } from '../refusal';
import type { Extraction } from './extraction';
import { type Line, withoutRunningLines, flowPages } from './pdf-layout';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

const SCANNED_PAGE_BYTES = 20_000;
const UNMAPPED_GLYPH = /(?!\s)[\p{Cc}\p{Co}\ufffd]/gu;

async function openPdf(path: string): Promise<Pdf> {
  const bytes = await readFile(path);
  try {
    return await getDocumentProxy(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length), { verbosity: 0 });
  } catch (error) {
    if (error instanceof Error && (error.name === 'PasswordException' || /encrypt/i.test(error.message))) {
      throw new Refused('encrypted-file', 'The PDF is encrypted and needs a password. Save a copy without one.');
    }
    throw error;
  }
}

async function linesOf(pdf: Pdf, pageNumber: number): Promise<Line[]> {
  const page = await pdf.getPage(pageNumber);
  const lines: Line[] = [];
  let ended = true;
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item)) continue;
    const [, slope = 0, , , x = 0, y = 0] = item.transform as number[];
    const last = lines.at(-1);
    const visible = item.str.trim() !== '';
    if (
      last !== undefined &&
      !ended &&
      (!visible || slope !== 0 || Math.abs(y - last.y) < Math.max(item.height, last.size))
    ) {
      last.text += item.str;
      if (visible) last.right = x + item.width;
    } else if (visible) {
      lines.push({ text: item.str, left: x, right: x + item.width, y, size: item.height });
      ended = false;
    }
    ended ||= item.hasEOL;
  }
  page.cleanup();
  return lines;
}

/** The text of a PDF, in the order in which its pages draw it. */
export async function fromPdf(path: string, extraction: Extraction): Promise<PlainText> {
  const pages = await parsing('PDF', async () => {
    const pdf = await openPdf(path);
    const read: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) read.push(await linesOf(pdf, number));
    await pdf.loadingTask.destroy();
    return read;
  });

  // Pages that all say the same are a scanner's stamp on pictures if they are heavy, and otherwise the text itself.
  const stripped = withoutRunningLines(pages);
  const isLight = (await stat(path)).size < SCANNED_PAGE_BYTES * pages.length;
  const body = stripped.flat().length === 0 && isLight ? pages : stripped;
  const text = flowPages(body);
  if (!/[\p{L}\p{N}]/u.test(text)) {
    throw new Refused(
      'no-text',
      'The PDF holds no text: its pages are probably scanned images.',
      'Run OCR on it first.',
    );
  }

  if (text.replace(UNMAPPED_GLYPH, '').length < 0.8 * text.length) {
    throw new Refused('no-text', "The PDF's fonts do not say which letters they draw.", 'Run OCR on it first.');
  }

  const findings: Finding[] = [];
  const blank = pages.filter((lines) => lines.length === 0).length;
  if (blank > 0) findings.push(finding({ code: 'pages-without-text', count: blank, pages: pages.length }));
  if (body.flat().length < pages.flat().length) findings.push(finding({ code: 'running-heads-skipped' }));
  return { file: await extraction.write(text), format: 'pdf', encoding: 'utf-8', findings };
}
