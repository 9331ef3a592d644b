import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { Parser } from 'htmlparser2';
import { decodeText } from '../decode-text';
import { Refused } from '../refusal';
import type { Extraction } from './extraction';
import { type Attributes, localName } from './markup-text';

const openZip = promisify<string, Options, ZipFile>(yauzl.open);
const [STORED, DEFLATED] = [0, 8];

/** An entry's name as a message shows it. */
export function quotedName(name: string): string {
  return JSON.stringify(name.length > 80 ? `…${name.slice(-80)}` : name);
}

function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  return new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', () => resolve(entries));
    zip.on('entry', (entry: Entry) => {
      // Read here, not by yauzl, which refuses names such as `../a`: harmless, since no name becomes a path.
      const name = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
      const utf8 = entry.fileNameRaw.toString().replaceAll('\\', '/');
      entries.set(utf8.includes('\ufffd') ? name : utf8, entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}

/** An open ZIP file, whose entries are checked and charged to an extraction as they are read. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
    private readonly extraction: Extraction,
  ) {}

  static async open(path: string, extraction: Extraction, depth: number): Promise<Archive> {
    const zip = await openZip(path, { lazyEntries: true, autoClose: false, decodeStrings: false });
    extraction.open(depth, zip.entryCount);
    return new Archive(zip, await listEntries(zip), extraction);
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  /** An entry's bytes. Its stated size is charged first, so a bomb is refused unopened; yauzl holds it to that size. */
  async *bytes(name: string): AsyncGenerator<Buffer> {
    const entry = this.entries.get(name);
    if (entry === undefined) throw new Error(`${quotedName(name)} is missing`);
    if (entry.isEncrypted()) {
      throw new Refused('encrypted-file', `The archive is encrypted: ${quotedName(name)} needs a password.`);
    }
    if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
      throw new Refused('unsupported-format', `${quotedName(name)} is packed by a method other than ZIP's deflate.`);
    }
    this.extraction.unpack(entry.uncompressedSize);

    let checksum = 0;
    for await (const chunk of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${quotedName(name)} fails its checksum`);
  }

  /** An entry that is a part of a document, as a string. */
  async text(name: string): Promise<string> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.bytes(name)) chunks.push(chunk);
    const decoded = await decodeText(Buffer.concat(chunks));
    if (!decoded.ok) throw new Error(`${quotedName(name)} is not text`);
    return decoded.value.text;
  }

  /** The attributes of each element of an XML entry, by the element's name, in document order. */
  async elements(name: string): Promise<(element: string) => Attributes[]> {
    const found: [string, Attributes][] = [];
    const onopentag = (tag: string, attributes: Attributes): void => void found.push([localName(tag), attributes]);
    new Parser({ onopentag }, { xmlMode: true }).end(await this.text(name));
    return (element) => found.filter(([tag]) => tag === element).map(([, attributes]) => attributes);
  }

  close(): void {
    this.zip.close();
  }
}
