import {
  type Book,
  type BookOptions,
  bookRoutes,
  checkBookName,
  isProblem,
  isSettled,
  problemOf,
  type RequestFor,
  unwrap,
} from '@wordmill/contracts';
import { api, apiKey, failureOf } from '../api/client';

/** A file on its way into the library, and what to do if its name is taken. */
export interface NewBook {
  readonly name: string;
  readonly file: Blob;
  readonly options?: Partial<BookOptions>;
  readonly ifTaken: 'ask' | 'replace' | 'rename';
}

export type Stage =
  | Readonly<{ is: 'waiting' | 'taken' }>
  | Readonly<{ is: 'sending'; fraction: number }>
  | Readonly<{ is: 'counting' | 'added'; book: Book }>
  | Readonly<{ is: 'failed'; detail: string; passing?: boolean }>;

/** How often the counting is looked at, in seconds. The answer comes at once when it ends. */
const LOOK_EVERY = 0.5;

interface FileRequest extends Omit<RequestFor<typeof bookRoutes.put>, 'body'> {
  readonly body: Blob;
  readonly onProgress: (fraction: number) => void;
}

/** Uploads a book. This takes `XMLHttpRequest`, since `fetch` cannot tell how much it has sent. */
async function sendFile({ onProgress, ...upload }: FileRequest): Promise<Book> {
  const request = new XMLHttpRequest();
  const key = apiKey.get();
  upload.signal?.throwIfAborted();
  await new Promise((resolve, reject) => {
    request.open('PUT', api().url(bookRoutes.put, upload));
    const headers = { ...upload.headers, ...(key && { authorization: `Bearer ${key}` }) };
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / Math.max(1, total));
    request.onload = resolve;
    request.onerror = request.onabort = () =>
      reject(new Error('The upload broke off: the server went away, or the file could not be read.'));
    upload.signal?.addEventListener('abort', () => request.abort());
    request.send(upload.body);
  });
  const response = new Response(request.responseText, request);
  if (!response.ok) throw failureOf(await problemOf(response), bookRoutes.put, upload);
  return (await response.json()) as Book;
}

/** A book that only ever failed holds nothing to lose, so its name counts as free. */
async function standingOf(name: string): Promise<'free' | 'failed' | 'taken'> {
  const { books } = await api().call(bookRoutes.list, { query: { prefix: name, limit: 1 } });
  if (books[0]?.name !== name) return 'free';
  return books[0].status === 'failed' ? 'failed' : 'taken';
}

/** `alice (2).txt`, or the first such name that is free. */
async function freeNameLike(name: string): Promise<string> {
  for (let copy = 2; ; copy++) {
    const candidate = name.replace(/(\.\w{1,5})?$/, ` (${copy})$1`);
    if ((await standingOf(candidate)) === 'free') return candidate;
  }
}

/** Uploads a file and follows its counting. It gives the last stage, and reports those before. */
export async function addBook(wanted: NewBook, report: (stage: Stage) => void, signal?: AbortSignal): Promise<Stage> {
  const given = unwrap(checkBookName(wanted.name));
  const name = wanted.ifTaken === 'rename' ? await freeNameLike(given) : given;
  const standing = await standingOf(name);
  if (standing === 'taken' && wanted.ifTaken !== 'replace') return { is: 'taken' };

  report({ is: 'sending', fraction: 0 });
  try {
    let book = await sendFile({
      params: { name },
      query: wanted.options,
      headers: standing === 'free' ? { 'if-none-match': '*' } : {},
      body: wanted.file,
      signal,
      onProgress: (fraction) => report({ is: 'sending', fraction }),
    });
    while (!isSettled(book)) {
      report({ is: 'counting', book });
      book = await api().call(bookRoutes.get, { params: { name }, query: { wait: LOOK_EVERY }, signal });
    }
    if (!book.error) return { is: 'added', book };
    return { is: 'failed', detail: book.error.detail + (book.stats ? ' The earlier text is kept.' : '') };
  } catch (error) {
    if (!isProblem(error, 'book-exists')) throw error;
    // Another file got the name first.
    return wanted.ifTaken === 'ask' ? { is: 'taken' } : addBook(wanted, report, signal);
  }
}
