import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { DEFAULT_ROWS, RESEARCH_LIMITS, wordRoutes } from '@wordmill/contracts';
import { atItsPace, withServer } from '../books/server';
import { CommandError, EXIT } from '../terminal/exit';
import { printNotices } from '../terminal/open-text';
import { grouped } from '../terminal/print';
import { flagOf, type Options, parseOptions, type QuestionRoute, type Request, ROUTES, SERVER_ONLY } from './options';
import { type Answer, layOut } from './rows';

/** Gives the body that a route answers, in pieces. */
export type Asker = (route: QuestionRoute, options: Options) => Promise<AsyncIterable<string> | Iterable<string>>;

const givenIn = (options: object): string[] =>
  Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [name]));

/** The route for one book where it can take the question, and otherwise the corpus's. */
function routeFor({ kind, options, output }: Request, books: number): QuestionRoute {
  if (kind === 'sheet' && output === 'json') return wordRoutes.sheetData;
  const [ofBook, ofCorpus = ofBook] = ROUTES[kind];
  const fits = givenIn(options).every((name) => name in ofBook.query.shape);
  return books === 1 && fits && !(kind === 'words' && output === 'json' && options.limit === 'all') ? ofBook : ofCorpus;
}

async function write(pieces: AsyncIterable<string> | Iterable<string>): Promise<void> {
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

/** Prints an answer as rows, a page at a time. Like grep, it gives a pipe every row unless it is told how many. */
async function printRows({ kind, options }: Request, route: QuestionRoute, asker: Asker): Promise<number> {
  const terminal = process.stdout.isTTY ? { columns: process.stdout.columns } : undefined;
  const { limit = terminal && kind !== 'chapters' ? DEFAULT_ROWS : 'all' } = options;
  if (limit !== 'all') parseOptions(route.query, options);
  const wanted = limit === 'all' ? Infinity : Number(limit);
  for (let [printed, cursor] = [0, options.cursor]; ;) {
    const page = kind === 'chapters' ? {} : { cursor, limit: String(Math.min(wanted - printed, RESEARCH_LIMITS.rows)) };
    const answer = JSON.parse(await textOf(Readable.from(await asker(route, { ...options, ...page })))) as Answer;
    const { rows, text } = layOut(kind, answer, terminal);
    await write([text]);
    printed += rows;
    cursor = answer.next ?? undefined;
    if (cursor !== undefined && printed < wanted) continue;

    printNotices(answer.notices ?? []);
    if (cursor !== undefined && options.limit === undefined) {
      const all = answer.total === undefined ? '' : ` of ${grouped(answer.total)}`;
      printNotices([`These are the first ${printed}${all}. Add --limit all for the rest.`]);
    }
    return printed;
  }
}

async function print(request: Request, books: number, asker: Asker): Promise<void> {
  const { kind, options, output } = request;
  const route = routeFor(request, books);
  if (output === 'csv') {
    const limit = options.limit === 'all' ? undefined : options.limit;
    await write(await asker(route, { ...options, limit, format: 'csv' }));
  } else if (output === 'json' || kind === 'sheet') {
    await write(await asker(route, options));
    await write(['\n']);
  } else if ((await printRows(request, route, asker)) === 0) {
    if (process.stdout.isTTY) console.error('Nothing was found.');
    process.exitCode ||= EXIT.notFound;
  }
}

function askServer(request: Request, server: string): Promise<void> {
  const { kind, books, options, reading } = request;
  const [stray] = givenIn(reading);
  if (stray) throw new CommandError(`${flagOf(stray)} says how a file is read. Give it to "wordmill books add".`);
  if (books.length !== 1 && !ROUTES[kind][1]) throw new CommandError("Name one of the server's books.");
  if (books.length === 0 && !['prefix', 'corpus', 'where'].some((name) => options[name] !== undefined)) {
    throw new CommandError("Name some of the server's books, or choose them with --prefix, --corpus or --where.");
  }
  return withServer({ server }, (client) =>
    print(request, books.length, async (route, given) => {
      const query = {
        ...given,
        ...(books.length > 0 && 'books' in route.query.shape && { books }),
        ...('wait' in route.query.shape && { wait: RESEARCH_LIMITS.waitSeconds }),
      };
      parseOptions(route.query, query);
      const { body } = await atItsPace(() => client.fetch(route, { params: { name: books[0] }, query } as never));
      // A CSV file keeps its byte-order mark.
      return body!.pipeThrough(new TextDecoderStream('utf-8', { ignoreBOM: true }));
    }),
  );
}

/** Answers a question from files, or from the books of a server. */
export async function ask(request: Request, server: string | undefined): Promise<void> {
  if (request.kind === 'sheet' && request.output === 'text' && process.stdout.isTTY) {
    throw new CommandError('A sheet is a web page. Save it with "> sheet.html", then open that to print it.');
  }
  if (server !== undefined) return askServer(request, server);
  const stray = givenIn(request.options).find((name) => SERVER_ONLY.includes(name));
  if (stray) throw new CommandError(`${flagOf(stray)} asks about a library, so it needs --server.`);
  // A mistake in an option is told before a thousand files have been read.
  parseOptions(routeFor(request, 1).query, { ...request.options, against: undefined, limit: undefined });
  const { withLocalBooks } = await import('./local');
  await withLocalBooks(request, (books, asker) => print(request, books, asker));
}
