/** What a file turned out to be. A gzip file has the format of what it holds. */
export type Format = 'text' | 'markdown' | 'html' | 'xml' | 'epub' | 'docx' | 'odt' | 'pdf' | 'zip';

/** How much of a file's beginning decides its format. */
export const HEAD_BYTES = 32 * 1024;

/** The binary container that a file begins as, if it is one that can be opened. */
export function containerOf(head: Buffer): 'gzip' | 'zip' | 'pdf' | undefined {
  const start = head.toString('latin1', 0, 1024);
  if (start.startsWith('\x1f\x8b')) return 'gzip';
  if (['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].some((signature) => start.startsWith(signature))) return 'zip';
  // Readers accept a PDF behind a few stray bytes; a text that only speaks of one has no object after the signature.
  if (/^(?:\xef\xbb\xbf)?\s*%PDF-/.test(start) || /%PDF-\d\.\d[^]{0,40}?\d 0 obj/.test(start)) return 'pdf';
  return undefined;
}
