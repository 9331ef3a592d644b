import type { BookText } from '@wordmill/contracts';
import type { Blobs } from './blobs';

/** The body of a book's text, in the shape that the counter and the scans read. */
export function bodySource(
  blobs: Blobs,
  { text, body }: Pick<BookText, 'text' | 'body'>,
): BookText['body'] & { read(start: number, end: number): Promise<Buffer> } {
  return { ...body, read: (start, end) => blobs.read(text.hash, { start, end }) };
}
