import { type Book, type ErrorCode, isSettled, Problem } from '@wordmill/contracts';

/** The problem that failed a book's latest upload, if one did. */
export function failureOf({ name, error }: Book, extra: Problem['extra'] = { book: name }): Problem | undefined {
  return error && new Problem(error.code as ErrorCode, error.detail, extra);
}

/** 200 if a wait has brought every book to its end, and otherwise 202. */
export function statusAfter(wait: number | undefined, books: readonly Book[]): 200 | 202 {
  return wait !== undefined && books.every(isSettled) ? 200 : 202;
}
