import { type Book, bookRoutes, problemOf, type RequestFor } from '@wordmill/contracts';
import { api, apiKey } from './client';

interface Upload extends Omit<RequestFor<typeof bookRoutes.put>, 'body'> {
  readonly body: Blob;
  readonly onProgress: (fraction: number) => void;
}

/** Uploads a book. This takes `XMLHttpRequest`, since `fetch` cannot tell how much it has sent. */
export async function sendFile({ onProgress, ...upload }: Upload): Promise<Book> {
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
  if (!response.ok) throw await problemOf(response);
  return (await response.json()) as Book;
}
