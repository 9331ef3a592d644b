import { type Book, bookRoutes, dictionaryRoutes, isProblem, isSettled } from '@wordmill/contracts';
import { until } from '../until';
import type { Caller } from './caller';
import type { User } from './run';
import { anyWord, prose } from './texts';

/** A book once it is ready or has failed. */
export function settledBook(caller: Caller, name: string): Promise<Book> {
  return until(`the analysis of "${name}"`, async () => {
    const book = await caller.call(bookRoutes.get, { params: { name } });
    return isSettled(book) && book;
  });
}

/** Deletes a book. It may have gone already: a request that got no answer may still have been carried out. */
export async function deleteBook(caller: Caller, name: string): Promise<void> {
  await caller.call(bookRoutes.remove, { params: { name } }).catch((error: unknown) => {
    if (!isProblem(error, 'unknown-book')) throw error;
  });
}

/** Uploads a book a round. Now and then it is at once replaced or deleted, in the middle of its analysis. */
export const librarian: User = async (run, { label, random }) => {
  const { caller, transcript } = run;
  const name = `${run.name} ${label}`;
  const upload = (body: string): Promise<Book> => caller.call(bookRoutes.put, { params: { name }, body });

  await upload(prose(2000 + random.below(60_000), random));
  const fate = random.below(6);
  await run.pause();
  if (fate === 0) return deleteBook(caller, name);
  if (fate === 1) await upload(prose(30_000, random));

  transcript.set(`${label}: counts`, (await settledBook(caller, name)).stats);
  const words = Array.from({ length: 20 }, () => anyWord(random));
  transcript.set(
    `${label}: words`,
    await caller.call(dictionaryRoutes.lookUpBatch, { body: { words, books: [name] } }),
  );
};
