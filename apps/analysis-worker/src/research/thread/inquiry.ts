import type { BlobRef, BookVersion, ResearchProvenance, ResearchQuestion } from '@wordmill/contracts';
import type { Book } from '@wordmill/research';

/** A version of a book under one of its names. */
export type StoredBook = Pick<Book, 'name' | 'language' | 'stats'> &
  Pick<BookVersion, 'id' | 'text' | 'body' | 'vocabulary'> &
  Readonly<{
    source: ResearchProvenance['books'][number];
    /** The files of its search index, in order. Without them, its text is indexed as it is read. */
    index?: readonly BlobRef[];
  }>;

/** A question, with the books that its names stand for. */
export type Inquiry = Readonly<{
  question: ResearchQuestion;
  corpus: readonly StoredBook[];
  against: readonly StoredBook[];
  stoplist: StoredBook | undefined;
}>;
