import { type AnswerOf, type Book, bookRoutes, MAX_BOOKS_PER_PAGE } from '@wordmill/contracts';
import { csvHeader, csvRows } from '@wordmill/research';
import { renderReport } from '@wordmill/text';
import { EXIT } from '../terminal/exit';
import { printNotices } from '../terminal/open-text';
import { grouped, printColumns, printJson } from '../terminal/print';
import { atItsPace, isAboutTheBook, type ServerFlags, statusOf, withServer } from './server';

export type WordsFlags = ServerFlags & Readonly<{ limit?: number; stopwords: 'keep' | 'skip'; csv?: boolean }>;

const WORDS_PER_PAGE = 100_000;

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

export function words(name: string, flags: WordsFlags): Promise<void> {
  const { limit = Infinity, stopwords } = flags;
  return withServer(flags, async (client) => {
    let answer: AnswerOf<typeof bookRoutes.words> | undefined;
    do {
      const before = answer?.words ?? [];
      const query = {
        stopwords,
        cursor: answer?.next ?? undefined,
        limit: Math.min(WORDS_PER_PAGE, limit - before.length),
      };
      const page = await client.call(bookRoutes.words, { params: { name }, query });
      answer = { ...page, words: before.concat(page.words) };
    } while (answer.next !== null && answer.words.length < limit);

    if (flags.json) return printJson(answer);
    printNotices(answer.notices);
    if (flags.csv)
      process.stdout.write(
        csvHeader(['word', 'count']) + csvRows(answer.words.map(({ word, count }) => [word, count])),
      );
    else printColumns(answer.words.map(({ word, count }) => [grouped(count), word]));
  });
}

export function remove(names: readonly string[], flags: ServerFlags): Promise<void> {
  return withServer(flags, async (client) => {
    const removed: string[] = [];
    for (const name of names) {
      try {
        await atItsPace(() => client.call(bookRoutes.remove, { params: { name } }));
        removed.push(name);
        if (!flags.json) console.log(`Deleted ${name}.`);
      } catch (error) {
        if (!isAboutTheBook(error)) throw error;
        console.error(`wordmill: ${error.detail}`);
        process.exitCode = EXIT.trouble;
      }
    }
    if (flags.json) printJson({ removed });
  });
}
