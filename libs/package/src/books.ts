import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileSource, type PreparedText, prepareText } from '@wordmill/formats';
import { bytesSource, countRange, normaliseWord, PartMerger, type TextSource } from '@wordmill/text';
import { orThrow } from './error';

/** A file in any format that Wordmill reads: its path, or its bytes. */
export type Book = string | URL | Uint8Array | ArrayBuffer;

/** What is known of a file. Whatever is left out is detected. */
export interface ReadOptions {
  readonly encoding?: string;
  readonly language?: string;
  /** `keep` counts Project Gutenberg's header and licence too. */
  readonly boilerplate?: 'keep' | 'skip';
}

/** A text's figures, as the server gives them. */
export interface Stats {
  words: number;
  tokens: number;
  distinct: number;
  sentences: number;
  sentencesByPunctuation: number;
  top: { word: string; count: number }[];
}

/** A book's text without markup, and what its file says of it. */
export interface BookText {
  text: string;
  language: string | undefined;
  record: { title?: string; author?: string; year?: number };
  /** What was guessed or left out. */
  findings: { code: string; detail: string }[];
}

async function withText<T>(
  book: Book,
  options: ReadOptions & { onlyCounting?: boolean },
  use: (text: TextSource, prepared: PreparedText) => Promise<T>,
): Promise<T> {
  const given = book instanceof URL ? fileURLToPath(book) : book;
  const source =
    typeof given === 'string'
      ? await fileSource(given)
      : bytesSource(ArrayBuffer.isView(given) ? given : new Uint8Array(given));
  const folder = join(tmpdir(), `wordmill-${randomUUID()}`);
  try {
    const prepared = orThrow(await prepareText(source, { ...options, folder }));
    const text = prepared.file === undefined ? source : await fileSource(prepared.file);
    return await use(
      { start: prepared.start, end: prepared.end, read: (start, end) => text.read(start, end) },
      prepared,
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** @internal */
export function count(book: Book, options: ReadOptions): Promise<PartMerger> {
  return withText(book, { ...options, onlyCounting: true }, async (text, { language }) => {
    const counted = new PartMerger();
    orThrow(counted.add(orThrow(await countRange(text, text, language))));
    return counted;
  });
}

/** Counts a book's words and sentences, and lists its top ten. */
export async function analyse(book: Book, options: ReadOptions = {}): Promise<Stats> {
  return (await count(book, options)).stats();
}

/** Whether a book has a whole word, in any case. To ask about many words, make a `Dictionary`. */
export async function contains(word: string, book: Book, options: ReadOptions = {}): Promise<boolean> {
  return (await count(book, options)).countOf(normaliseWord(word.trim())) > 0;
}

/** Reads a book as the text that would be counted. */
export function readBook(book: Book, options: ReadOptions = {}): Promise<BookText> {
  return withText(book, options, async (text, { language, record, findings }) => ({
    text: new TextDecoder().decode(await text.read(text.start, text.end)),
    language,
    record,
    findings: [...findings],
  }));
}
