import { bookRoutes, researchRoutes } from '@wordmill/contracts';
import { deleteBook, settledBook } from './librarian';
import type { User } from './run';
import { anyWord, prose } from './texts';

/** Uploads a book of chapters, and at once asks what needs its index and an excerpt, while those are being made. */
export const scholar: User = async (run, { label, random }) => {
  const { caller, transcript } = run;
  const params = { name: `${run.name} ${label}` };
  const chapters = [1, 2, 3].map((number) => `Chapter ${number}\n\n${prose(6000, random)}.\n\n`);
  await caller.call(bookRoutes.put, { params, body: chapters.join('') });
  await settledBook(caller, params.name);

  const q = anyWord(random);
  const [whole, part, excerpt] = await Promise.all([
    caller.call(researchRoutes.concordance, { params, query: { q } }),
    caller.call(researchRoutes.concordance, { params, query: { q, chapters: '2-' } }),
    caller.call(bookRoutes.get, { params, query: { chapters: '2' } }),
  ]);
  transcript.set(label, { whole: whole.lines, part: part.lines, excerpt: excerpt.stats });
  await run.pause();
  await deleteBook(caller, params.name);
};
