import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { decodeText } from '../decode-text';
import { Refused } from '../refusal';
import { blocksOf, fileSource, windowOf } from '../source';
import type { Extraction } from './extraction';
import { type Elements, elementsOf } from './markup';

const openZip = promisify<string, Options, ZipFile>(yauzl.open);
const [STORED, DEFLATED] = [0, 8];
/** The record that ends an archive, whose last field is the length of a comment. */
const END_RECORD_BYTES = 22;
const TAIL_BYTES = 1 << 17;

/** An entry's name as a message shows it. */
export function quotedName(name: string): string {
  return JSON.stringify(name.length > 80 ? `…${name.slice(-80)}` : name);
}

/** The file, or a copy without the bytes that a download or a mail program left after its end, which yauzl refuses. */
async function withoutTrailer(path: string, extraction: Extraction): Promise<string> {
  const source = await fileSource(path);
  const from = Math.max(0, source.size - TAIL_BYTES);
  const tail = await windowOf(source, from, TAIL_BYTES);
  const at = tail.lastIndexOf('PK\x05\x06', -END_RECORD_BYTES, 'latin1');
  const end = at < 0 ? source.size : from + at + END_RECORD_BYTES + tail.readUInt16LE(at + END_RECORD_BYTES - 2);
  return end < source.size ? extraction.write(blocksOf(source, 0, end)) : path;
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
  private looseNames: ReadonlyMap<string, string> | undefined;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
    private readonly extraction: Extraction,
  ) {}

  static async open(path: string, extraction: Extraction, depth: number): Promise<Archive> {
    const zip = await openZip(await withoutTrailer(path, extraction), {
      lazyEntries: true,
      autoClose: false,
      decodeStrings: false,
    });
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

  /** The elements of a small XML entry. */
  async elements(name: string): Promise<Elements> {
    return elementsOf(await this.text(name));
  }

  /** The elements of an entry that a document can do without. */
  async elementsIfAny(name: string): Promise<Elements> {
    return this.has(name) ? this.elements(name) : () => [];
  }

  /** The entry that a link in another means. Files made on Windows or a Mac may spell its name differently. */
  resolve(from: string, href: string): string {
    const name = posix.join(href.startsWith('/') ? '.' : posix.dirname(from), unescape(href.replace(/#.*/, '')));
    const loosely = (each: string): string => each.normalize().toLowerCase();
    if (this.has(name)) return name;
    this.looseNames ??= new Map(this.names.map((each) => [loosely(each), each]));
    return this.looseNames.get(loosely(name)) ?? name;
  }

  close(): void {
    this.zip.close();
  }
}
