import { createReadStream } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { chooseEncoding, writeAsUtf8 } from '../encoding/choose';
import { finding } from '../findings';
import type { PlainText } from '../plain-text';
import { parsing, Refused } from '../refusal';
import { containerOf, HEAD_BYTES, notReadable } from '../sniff/binary';
import { markupOf } from '../sniff/markup';
import { fileSource, type Source, windowOf } from '../source';
import type { FileRecord } from '../structure';
import type { ExtractEntry } from './collection';
import type { Extracted, Extraction } from './extraction';
import { writeHtml } from './html';
import { withoutColourCodes, writeMarkdown, writeSubtitles } from './light-markup';
import type { TextWriter } from './text-writer';
import { withEntities, writeXml } from './xml';

/** Markdown is parsed whole. A larger file is a corpus that happens to begin with a heading, and is read as text. */
const LARGEST_MARKDOWN_BYTES = 16 << 20;

async function* gunzipped(path: string, extraction: Extraction): AsyncGenerator<Buffer> {
  // A failure of either stream ends the loop below with that error.
  const stream = pipeline(createReadStream(path), createGunzip({ chunkSize: 1 << 18 }), () => undefined);
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    extraction.unpack(chunk.length);
    yield chunk;
  }
}

async function fromGzip(path: string, extraction: Extraction, depth: number): Promise<Extracted> {
  extraction.open(depth, 1);
  const inner = await parsing('gzip file', () => extraction.write(gunzipped(path, extraction)));
  const text = await extract(inner, extraction, depth + 1);
  if (text.file !== inner) await rm(inner);
  return text;
}

async function fromText(path: string, source: Source, head: Buffer, extraction: Extraction): Promise<Extracted> {
  const choice = await chooseEncoding(source, head, extraction.task);
  const text: PlainText =
    choice === undefined
      ? { file: path, format: 'text', encoding: 'utf-8', findings: [] }
      : await writeAsUtf8(source, choice, extraction.newFile());
  const file = text.file ?? path;
  const utf8 = await fileSource(file);
  const start = (await windowOf(utf8, 0, HEAD_BYTES)).toString();
  const markup = markupOf(start);

  if (markup === 'svg') throw notReadable('an SVG image');
  if (markup === 'flat-office') {
    throw new Refused(
      'unsupported-format',
      'The file is an office document saved as flat XML.',
      'Save it as DOCX or ODT.',
    );
  }
  if (markup === undefined || (markup === 'markdown' && utf8.size > LARGEST_MARKDOWN_BYTES)) return { ...text, file };
  if (markup === 'colour-codes') {
    const findings = [...text.findings, finding({ code: 'colour-codes-skipped' })];
    return { ...text, findings, file: await extraction.write(withoutColourCodes(file)) };
  }
  const write = async (out: TextWriter): Promise<FileRecord> => {
    if (markup === 'markdown') return writeMarkdown(await readFile(file, 'utf8'), out);
    if (markup === 'subtitles') return writeSubtitles(await readFile(file, 'utf8'), out);
    const pieces = createReadStream(file, 'utf8');
    if (markup === 'xml') return writeXml(pieces, out);
    return writeHtml(start.includes('<!ENTITY') ? withEntities(pieces) : pieces, out);
  };
  const document = await extraction.document(markup, async (out) => ({ record: await write(out) }));
  return { ...document, encoding: text.encoding, findings: text.findings };
}

/** The text of the file at `path`, which lies inside `depth` archives. If it is plain UTF-8, its file is `path`. */
export async function extract(path: string, extraction: Extraction, depth: number): Promise<Extracted> {
  const source = await fileSource(path);
  const head = await windowOf(source, 0, HEAD_BYTES);
  switch (containerOf(head)) {
    case 'gzip':
      return fromGzip(path, extraction, depth);
    case 'zip': {
      const extractEntry: ExtractEntry = async (content) => {
        const entry = await extraction.write(content);
        const text = await extract(entry, extraction, depth + 1);
        if (text.file !== entry) await rm(entry);
        return text;
      };
      return (await import('./zip')).fromZip(path, extraction, depth, extractEntry);
    }
    case 'pdf': {
      const { writePdf } = await import('./pdf');
      return parsing('PDF', () => extraction.document('pdf', (out) => writePdf(path, out)));
    }
    case 'rtf': {
      const { writeRtf } = await import('./rtf');
      const start = head.indexOf('{');
      return parsing('RTF document', () =>
        extraction.document('rtf', (out) => writeRtf(createReadStream(path, { start }), out)),
      );
    }
    case undefined:
      return fromText(path, source, head, extraction);
  }
}
