import { type Book, bookRoutes, MAX_BOOKS_PER_PAGE } from '@wordmill/contracts';
import { renderReport } from '@wordmill/text';
import type { ServerFlags } from './command';
import { grouped, printColumns, printJson, statusOf } from './print';
import { withServer } from './server';

function rowOf(book: Book): string[] {
  const counts = book.stats ? [book.stats.words, book.stats.distinct].map(grouped) : ['', ''];
  return [statusOf(book), ...counts, book.name];
}

export function list(prefix: string | undefined, flags: ServerFlags): Promise<void> {
  return withServer(flags, async (client) => {
    const books: Book[] = [];
    let cursor: string | undefined;
    do {
      const page = await client.call(bookRoutes.list, { query: { prefix, cursor, limit: MAX_BOOKS_PER_PAGE } });
      books.push(...page.books);
      cursor = page.next ?? undefined;
    } while (cursor);
    if (flags.json) printJson({ books });
    else printColumns([['Status', 'Words', 'Distinct', 'Name'], ...books.map(rowOf)]);
  });
}

export function show(name: string, flags: ServerFlags): Promise<void> {
  return withServer(flags, async (client) => {
    const book = await client.call(bookRoutes.get, { params: { name } });
    if (flags.json) return printJson(book);
    const { stats, error, status } = book;
    if (stats) process.stdout.write(renderReport({ ...book, stats }));
    const subject = stats ? '\nThe latest upload' : book.name;
    if (error) console.log(`${subject} failed: ${error.detail}`);
    else if (status !== 'ready') console.log(`${subject} is ${statusOf(book)}.`);
  });
}
