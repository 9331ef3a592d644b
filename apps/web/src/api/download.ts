import type { RequestFor, Route } from '@wordmill/contracts';
import { api } from './client';
import { patiently } from './use-query';

// Some browsers read the blob only once the visitor has answered "Save as".
const KEEP_BLOB_MS = 60_000;

/** Saves a route's answer as a file. A plain link would not do: it cannot send the API key or a seat token. */
export async function download<R extends Route>(route: R, request: RequestFor<R>, fileName: string): Promise<void> {
  const response = await patiently(() => api().fetch(route, request));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}
