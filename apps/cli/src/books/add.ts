import { createReadStream } from 'node:fs';
import {
  type Book,
  bookNameOfFile,
  bookRoutes,
  failedUpload,
  isSettled,
  type WordmillClient,
} from '@wordmill/contracts';
import { CommandError, EXIT } from '../terminal/exit';
import { findFiles, type InputFile, STANDARD_INPUT } from '../terminal/find-files';
import { grouped, printJson } from '../terminal/print';
import { progressBar } from '../terminal/progress-bar';
import type { ReadingFlags } from '../terminal/reading-flags';
import { atItsPace, isAboutTheBook, type ServerFlags, statusOf, withServer } from './server';

type AddFlags = ServerFlags & ReadingFlags & Readonly<{ name?: string; replace: boolean; wait: boolean }>;
type BookFile = InputFile & Readonly<{ name: string }>;

const FILES_AT_ONCE = 6;
const PIECE_BYTES = 2 ** 20;
/** How long the server holds each request for news. Most books are ready within the first. */
const WAIT_SECONDS = 0.5;

/** Is told how far a file has come: to 0.5 while it is sent, and to 1 while it is analysed. */
type OnProgress = (share: number) => void;

/** The files that the arguments name. Whatever is wrong with them is found before anything is sent. */
function namedFiles(paths: readonly string[], given: string | undefined): BookFile[] {
  if (given === undefined && paths.includes(STANDARD_INPUT)) throw new CommandError('Standard input needs a --name.');
  const byName = new Map<string, BookFile>();
  for (const file of findFiles(paths, { deep: false })) {
    if (file.problem !== undefined) throw new CommandError(`${file.path}: ${file.problem}`);
    const name = given ?? bookNameOfFile(file.path);
    const other = byName.get(name);
    if (other) throw new CommandError(`${other.path} and ${file.path} would both be named "${name}".`);
    byName.set(name, { ...file, name });
  }
  return [...byName.values()];
}

function bodyOf({ path, size }: BookFile, onProgress: OnProgress): ReadableStream<Uint8Array> {
  const file = path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: PIECE_BYTES });
  const pieces = file[Symbol.asyncIterator]() as AsyncIterator<Buffer<ArrayBuffer>>;
  let sent = 0;
  return new ReadableStream({
    async pull(stream) {
      const next = await pieces.next();
      if (next.done) return stream.close();
      stream.enqueue(next.value);
      if (size) onProgress((sent += next.value.length) / size / 2);
    },
    cancel: () => void file.destroy(),
  });
}

async function addOne(client: WordmillClient, file: BookFile, flags: AddFlags, onProgress: OnProgress): Promise<Book> {
  const { encoding, language, boilerplate } = flags;
  const params = { name: file.name };
  const wait = flags.wait ? WAIT_SECONDS : undefined;
  const send = (): Promise<Book> =>
    client.call(bookRoutes.put, {
      params,
      query: { encoding, language, boilerplate, wait },
      headers: flags.replace ? {} : { 'if-none-match': '*' },
      body: bodyOf(file, onProgress),
    });
  try {
    // A pipe cannot be read a second time.
    let book = await (file.size === undefined ? send() : atItsPace(send));
    while (flags.wait && !isSettled(book)) {
      onProgress((1 + book.progress.done / book.progress.total) / 2);
      book = await atItsPace(() => client.call(bookRoutes.get, { params, query: { wait } }));
    }
    return book.error ? failedUpload(book.name, book.error) : book;
  } catch (error) {
    if (isAboutTheBook(error)) return failedUpload(file.name, error);
    throw error;
  }
}

function tell(book: Book): void {
  const { name, status, stats, error, notices } = book;
  if (error) return console.error(`wordmill: ${name}: ${error.detail}`);
  if (status !== 'ready' || !stats) return console.log(`${name}: ${statusOf(book)}`);
  console.log(
    `${name}: ${grouped(stats.words)} ${stats.words === 1 ? 'word' : 'words'}, ${grouped(stats.distinct)} distinct`,
  );
  for (const notice of notices) console.error(`  Note: ${notice}`);
}

/** Uploads files. One that fails is reported, and the rest are kept. */
export async function add(paths: readonly string[], flags: AddFlags): Promise<void> {
  const files = namedFiles(paths, flags.name);
  const weightOf = ({ size }: BookFile): number => size || 1;
  const total = files.reduce((sum, file) => sum + weightOf(file), 0);
  const bar = progressBar(files.length === 1 ? files[0]!.name : `${grouped(files.length)} books`);
  const books = new Map<BookFile, Book>();
  const waiting = files.values();
  let done = 0;

  const addSome = async (client: WordmillClient): Promise<void> => {
    for (const file of waiting) {
      let reached = 0;
      const onProgress = (share: number): void => {
        done += (share - reached) * weightOf(file);
        reached = share;
        bar.update(done, total);
      };
      books.set(file, await addOne(client, file, flags, onProgress));
      onProgress(1);
    }
  };
  await withServer(flags, async (client) => {
    const lanes = Array.from({ length: FILES_AT_ONCE }, () => addSome(client));
    await Promise.allSettled(lanes);
    bar.finish();
    // Those that were added are told of even if the server has then gone away.
    const ended = files.flatMap((file) => books.get(file) ?? []);
    if (flags.json) printJson({ books: ended });
    else ended.forEach(tell);
    if (ended.some(({ error }) => error)) process.exitCode = EXIT.trouble;
    await Promise.all(lanes);
  });
}
