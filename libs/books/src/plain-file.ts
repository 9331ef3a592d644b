import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { type BlobRef, type BookOptions, parseChapters, Problem } from '@wordmill/contracts';
import { fileSource, piecesOfFile, type PreparedText } from '@wordmill/formats';
import { englishText } from '@wordmill/lexicon';
import { bytesSource, type Span, TOKEN_RULES_VERSION } from '@wordmill/text';
import type { BlobStore } from './blobs';
import { bodyOf, OpenBook } from './open-book';
import { countText, makeExcerpt, storeCounts, storeText, versionIdOf } from './versions';

/** Blobs for a book that is not stored: its file stays where it is, and what is made of it is kept in memory. */
class LocalBlobs implements BlobStore {
  private readonly sources = new Map<string, { read(start: number, end: number): Promise<Uint8Array>; size: number }>();

  async put(content: Uint8Array | AsyncIterable<Uint8Array>): Promise<BlobRef> {
    const bytes = content instanceof Uint8Array ? content : await buffer(content);
    const hash = createHash('sha256').update(bytes).digest('hex');
    this.sources.set(hash, bytesSource(bytes));
    return { hash, size: bytes.length };
  }

  async link(path: string): Promise<BlobRef> {
    const digest = createHash('sha256');
    for await (const piece of piecesOfFile(path)) digest.update(piece);
    const [hash, source] = [digest.digest('hex'), await fileSource(path)];
    this.sources.set(hash, source);
    return { hash, size: source.size };
  }

  read(hash: string, { start, end }: Span): Promise<Uint8Array> {
    const source = this.sources.get(hash)!;
    return source.read(Math.min(start, source.size), Math.min(end, source.size));
  }

  stat(hash: string): Promise<object | undefined> {
    return Promise.resolve(this.sources.get(hash));
  }
}

/** A book that no library holds. Any of its chapters can be opened as a book too. */
export class PlainBook extends OpenBook {
  declare readonly blobs: LocalBlobs;

  /** The chapters that a text such as `1-3` names, or without one the whole book. Throws `unknown-chapter`. */
  async excerpt(chapters: string | undefined): Promise<OpenBook> {
    if (chapters === undefined) return this;
    const choice = parseChapters(chapters);
    if (!choice) throw new Problem('malformed-request', 'chapters: must be such as 3, 1-3, 4- or -3');
    return new OpenBook(await makeExcerpt(this, choice, this.blobs), this.blobs);
  }
}

async function open(
  blobs: LocalBlobs,
  upload: BlobRef,
  prepared: PreparedText,
  options: BookOptions,
): Promise<PlainBook> {
  const text = await storeText(prepared, prepared.file === undefined ? upload : await blobs.link(prepared.file), blobs);
  const counts = await storeCounts(await countText(bodyOf(text, blobs), text.language), blobs);
  const version = { upload, options, builtIn: false, tokenRules: TOKEN_RULES_VERSION, ranges: 1, ...text, ...counts };
  return new PlainBook({ id: versionIdOf(version), ...version }, blobs);
}

/**
 * Counts a file that `prepareText` has read with these options, and opens it as the library would. The file and the
 * folder that it was prepared in must last as long as the book is used.
 */
export async function openFile(path: string, prepared: PreparedText, options: BookOptions): Promise<PlainBook> {
  const blobs = new LocalBlobs();
  return open(blobs, await blobs.link(path), prepared, options);
}

/** Opens UTF-8 text in memory, as it stands. `facts` are what its file would have said. */
export async function openText(text: string | Uint8Array, facts: Partial<PreparedText> = {}): Promise<PlainBook> {
  const blobs = new LocalBlobs();
  const upload = await blobs.put(typeof text === 'string' ? new TextEncoder().encode(text) : text);
  const { size } = upload;
  const plain = {
    file: undefined,
    format: 'text',
    encoding: 'utf-8',
    language: undefined,
    notices: [],
    findings: [],
    record: {},
  } as const;
  const book = await open(blobs, upload, { ...plain, size, start: 0, end: size, ...facts }, { boilerplate: 'keep' });
  // The bytes do not tell what was said about them, and details are cached by id.
  const id = createHash('sha256').update(JSON.stringify(book.version)).digest('hex').slice(0, 32);
  return new PlainBook({ ...book.version, id }, blobs);
}

/** Opens the built-in word list. */
export async function openEnglish(): Promise<PlainBook> {
  const { version, blobs } = await openText(englishText(), { language: 'en' });
  return new PlainBook({ ...version, builtIn: true, options: { language: 'en', boilerplate: 'keep' } }, blobs);
}
