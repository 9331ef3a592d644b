import type { BlobRef, BookVersion, ProblemData, ResearchProvenance, ResearchQuestion } from '@wordmill/contracts';
import type { Result } from '@wordmill/kernel';
import type { Book } from '@wordmill/research';
import type { Span } from '@wordmill/text';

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

/** What a thread does: answer a question, or make the index file of a range of a book. */
export type Task = Readonly<{ inquiry: Inquiry }> | Readonly<{ book: StoredBook; range: Span }>;

/** An index file is always given as bytes, and an answer too if it is small enough to travel in a message. */
export type TaskResult = Result<Uint8Array | BlobRef, ProblemData>;
