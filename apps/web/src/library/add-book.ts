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
  /** With `rename`, the first number to try in its name: 2 for the second file of one name. */
  readonly copy?: number;
  /** The name under which an earlier try sent it. That try may have been stored, though no answer came. */
  readonly sentAs?: string;
}

export type Stage =
  | Readonly<{ is: 'waiting' | 'taken' }>
  | Readonly<{ is: 'sending'; name: string; fraction: number }>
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
export async function standingOf(name: string): Promise<'free' | 'failed' | 'taken'> {
  const { books } = await api().call(bookRoutes.list, { query: { prefix: name, limit: 1 } });
  if (books[0]?.name !== name) return 'free';
  return books[0].status === 'failed' ? 'failed' : 'taken';
}

/** `alice.txt`, `alice (2).txt` and so on, from number `copy`: the first that is free. */
export async function freeNameLike(name: string, copy = 1): Promise<string> {
  const candidate = copy === 1 ? name : name.replace(/(\.\w{1,5})?$/, ` (${copy})$1`);
  return (await standingOf(candidate)) === 'free' ? candidate : freeNameLike(name, copy + 1);
}

/** Browsers offer no hash over plain http, nor one that reads a large file piece by piece. */
async function hashOf(file: Blob): Promise<string> {
  const hash = (await import('@noble/hashes/sha2.js')).sha256.create();
  const reader = file.stream().getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) hash.update(piece.value);
  return Array.from(hash.digest(), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Uploads a file and follows its counting. It gives the last stage, and reports those before. */
export async function addBook(wanted: NewBook, report: (stage: Stage) => void, signal?: AbortSignal): Promise<Stage> {
  const { file, options, ifTaken, sentAs } = wanted;

  async function counted(book: Book): Promise<Book> {
    if (isSettled(book)) return book;
    report({ is: 'counting', book });
    const request = { params: { name: book.name }, query: { wait: LOOK_EVERY }, signal };
    return counted(await api().call(bookRoutes.get, request));
  }

  if (sentAs !== undefined && ifTaken !== 'replace' && (await standingOf(sentAs)) === 'taken') {
    const book = await counted(await api().call(bookRoutes.get, { params: { name: sentAs }, signal }));
    if (book.size === file.size && book.hash === (await hashOf(file))) return { is: 'added', book };
  }

  const given = unwrap(checkBookName(wanted.name));
  const name = ifTaken === 'rename' ? await freeNameLike(given, wanted.copy) : given;
  const standing = await standingOf(name);
  if (standing === 'taken' && ifTaken === 'ask') return { is: 'taken' };

  const onProgress = (fraction: number): void => report({ is: 'sending', name, fraction });
  onProgress(0);
  try {
    const headers = standing === 'free' || ifTaken === 'rename' ? { 'if-none-match': '*' } : undefined;
    const book = await counted(
      await sendFile({ params: { name }, query: options, headers, body: file, signal, onProgress }),
    );
    if (!book.error) return { is: 'added', book };
    return { is: 'failed', detail: book.error.detail + (book.stats ? ' The earlier text is kept.' : '') };
  } catch (error) {
    if (!isProblem(error, 'book-exists')) throw error;
    // Another file got the name first, or the browser sent this one twice over a connection that broke.
    return addBook({ ...wanted, sentAs: name }, report, signal);
  }
}
