import type { RequestFor, Route } from '@wordmill/contracts';
import { api } from './client';

// Some browsers read the blob only once the visitor has answered "Save as".
const KEEP_BLOB_MS = 60_000;

/** Saves what the page has made or fetched as a file. */
export function saveFile(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}

/** Saves a route's answer as a file. A plain link would not do: it cannot send the API key or a seat token. */
export async function download<R extends Route>(route: R, request: RequestFor<R>, fileName: string): Promise<void> {
  saveFile(await (await api().fetch(route, request)).blob(), fileName);
}
