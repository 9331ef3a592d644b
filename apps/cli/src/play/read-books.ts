import { existsSync } from 'node:fs';
import { ENGLISH, splitExcerptName } from '@wordmill/contracts';
import { ENGLISH_BOOK, type LocalBook } from '@wordmill/games';
import { CommandError } from '../terminal/exit';
import type { ReadingFlags } from '../terminal/reading-flags';

/** A game keeps its texts in memory, to quote from. */
const MOST_BYTES = 1024 ** 3;

/** Reads a file, or with a name such as `emma.txt/1-3`, those chapters of it. */
async function readBook(argument: string, flags: ReadingFlags): Promise<LocalBook> {
  const [{ openText }, { fileSource }, { printNotices, withText }] = await Promise.all([
    import('@wordmill/books'),
    import('@wordmill/formats'),
    import('../terminal/open-text'),
  ]);
  const file = existsSync(argument) ? argument : splitExcerptName(argument).book;
  const chapters = file === argument ? undefined : argument.slice(file.length + 1);
  return withText(file, flags, async ({ path, name, ...facts }) => {
    if (facts.end > MOST_BYTES)
      throw new CommandError(`${name}: The text is over the limit of 1 GiB for a game without a server.`);
    printNotices(facts.notices);
    const whole = await openText(await (await fileSource(path)).read(0, facts.end), facts);
    return { name: name + argument.slice(file.length), open: Promise.resolve(await whole.excerpt(chapters)) };
  });
}

/** Reads files as the books of a game. `english`, and no file at all, mean the built-in book. */
export async function readBooks(files: readonly string[], flags: ReadingFlags): Promise<LocalBook[]> {
  const books: LocalBook[] = [];
  for (const file of files.length > 0 ? files : [ENGLISH])
    books.push(file === ENGLISH ? ENGLISH_BOOK : await readBook(file, flags));
  return books;
}
