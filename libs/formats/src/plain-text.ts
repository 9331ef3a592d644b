import type { Finding } from './findings';
import type { FileRecord, Structure } from './structure';

/** Raised whenever some file would give another text or structure, so that stored books are read again. */
export const EXTRACTORS_VERSION = 2;

/** What a file turned out to be. A gzip file has the format of what it holds. */
export type Format =
  | 'text'
  | 'markdown'
  | 'html'
  | 'xml'
  | 'epub'
  | 'docx'
  | 'odt'
  | 'rtf'
  | 'pdf'
  | 'subtitles'
  | 'zip';

/** A file as UTF-8 without markup. */
export interface PlainText {
  /** Where the text was written; nothing if the source already was such a text. */
  readonly file: string | undefined;
  readonly format: Format;
  /** The encoding that the file was read in. */
  readonly encoding: string;
  readonly findings: readonly Finding[];
  /** Plain text has none. */
  readonly structure?: Structure | undefined;
  readonly record?: FileRecord | undefined;
}
