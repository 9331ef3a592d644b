import type { PlainText } from '../plain-text';
import { parsing, Refused } from '../refusal';
import { notReadable } from '../sniff/binary';
import { Archive } from './archive';
import { type ExtractEntry, fromCollection } from './collection';
import { epubText, isEpub } from './epub';
import type { Extraction } from './extraction';
import { docxText, isDocx, isOdt, odtText } from './office';

/** The documents that are ZIP files inside. */
const DOCUMENTS = [
  { format: 'epub', is: isEpub, text: epubText },
  { format: 'docx', is: isDocx, text: docxText },
  { format: 'odt', is: isOdt, text: odtText },
] as const;

async function* refusingBlank(pieces: AsyncIterable<string>, what: string): AsyncGenerator<string> {
  let blank = true;
  for await (const piece of pieces) {
    blank &&= piece.trim() === '';
    yield piece;
  }
  if (blank)
    throw new Refused('no-text', `The ${what} holds no text.`, 'If its pages are images, run OCR on them first.');
}

/** The text of a ZIP file: an EPUB, DOCX or ODT document, or else a collection of files. */
export async function fromZip(
  path: string,
  extraction: Extraction,
  depth: number,
  extractEntry: ExtractEntry,
): Promise<PlainText> {
  const archive = await parsing('ZIP archive (or EPUB or DOCX file)', () => Archive.open(path, extraction, depth));
  try {
    const document = DOCUMENTS.find(({ is }) => is(archive));
    if (document !== undefined) {
      const what = `${document.format.toUpperCase()} file`;
      const file = await parsing(what, () => extraction.write(refusingBlank(document.text(archive), what)));
      return { file, format: document.format, encoding: 'utf-8', findings: [] };
    }
    if (archive.has('[Content_Types].xml')) {
      const advice = 'Save it as PDF or as plain text.';
      throw notReadable('an Office spreadsheet or presentation', advice);
    }
    return await parsing('ZIP archive', () => fromCollection(archive, extraction, extractEntry));
  } finally {
    archive.close();
  }
}
