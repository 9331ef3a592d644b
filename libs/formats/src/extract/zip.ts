import { parsing, Refused } from '../refusal';
import { notReadable } from '../sniff/binary';
import { Archive } from './archive';
import { type ExtractEntry, fromCollection } from './collection';
import { isDocx, writeDocx } from './docx';
import { isEpub, writeEpub } from './epub';
import type { Extracted, Extraction } from './extraction';
import { isOdt, writeOdt } from './odt';

/** The documents that are ZIP files inside. */
const DOCUMENTS = [
  { format: 'epub', is: isEpub, write: writeEpub },
  { format: 'docx', is: isDocx, write: writeDocx },
  { format: 'odt', is: isOdt, write: writeOdt },
] as const;

/** The text of a ZIP file: an EPUB, DOCX or ODT document, or else a collection of files. */
export async function fromZip(
  path: string,
  extraction: Extraction,
  depth: number,
  extractEntry: ExtractEntry,
): Promise<Extracted> {
  const archive = await parsing('ZIP archive (or EPUB or DOCX file)', () => Archive.open(path, extraction, depth));
  try {
    const document = DOCUMENTS.find(({ is }) => is(archive));
    if (document !== undefined) {
      const what = `${document.format.toUpperCase()} file`;
      const text = await parsing(what, () =>
        extraction.document(document.format, (out) => document.write(archive, out, extractEntry)),
      );
      if (text.isBlank)
        throw new Refused('no-text', `The ${what} holds no text.`, 'If its pages are images, run OCR on them first.');
      return text;
    }
    if (archive.has('[Content_Types].xml')) {
      throw notReadable('an Office spreadsheet or presentation', 'Save it as PDF or as plain text.');
    }
    return await parsing('ZIP archive', () => fromCollection(archive, extraction, extractEntry));
  } finally {
    archive.close();
  }
}
