import { ENGLISH } from '@wordmill/contracts';
import { fileSource } from '@wordmill/formats';
import { englishBook, type LocalBook, localBook, Shelf } from '@wordmill/games';
import { CommandError, orFail } from '../terminal/exit';
import { printNotices, withText } from '../terminal/open-text';
import type { ReadingFlags } from '../terminal/reading-flags';

/** A game keeps its texts in memory, to quote from. */
const MOST_BYTES = 1024 ** 3;

function readBook(file: string, flags: ReadingFlags): Promise<LocalBook> {
  return withText(file, flags, async ({ path, start, end, name, language, notices }) => {
    if (end - start > MOST_BYTES)
      throw new CommandError(`${name}: The text is over the limit of 1 GiB for a game without a server.`);
    printNotices(notices);
    return orFail(localBook(name, await (await fileSource(path)).read(start, end), language));
  });
}

/** Reads files as the books of a game. `english`, and no file at all, mean the built-in book. */
export async function openShelf(files: readonly string[], flags: ReadingFlags): Promise<Shelf> {
  const books: LocalBook[] = [];
  for (const file of files.length > 0 ? files : [ENGLISH])
    books.push(file === ENGLISH ? englishBook() : await readBook(file, flags));
  return new Shelf(books);
}
