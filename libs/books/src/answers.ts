import { type Chapter, type OutlineReply, parseChapters, provenanceOf } from '@wordmill/contracts';
import type { OpenBook } from './open-book';
import { chooseChapters } from './outline';

/** A book's chapters, or those chosen, as their route answers. */
export async function chaptersOf(book: OpenBook, chapters?: string): Promise<OutlineReply> {
  const outline = await book.outline();
  const choice = chapters === undefined ? undefined : parseChapters(chapters);
  return {
    chapters: (choice ? chooseChapters(outline, choice) : outline.chapters).map(
      ({ number, title, part, position, tokens }): Chapter => ({ number, title, part, position, tokens }),
    ),
    corrected: book.version.correction !== undefined,
    ...provenanceOf(book.version),
  };
}
