import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Variables } from '@wordmill/stack';

/** Runs a measurement with a folder, ports and a namespace of its own, and no rate limit. */
export async function inScratchFolder(
  measure: (variables: Variables, folder: string) => Promise<void> | void,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wordmill-bench-'));
  const variables = {
    PORT: '0',
    WORDMILL_LINE_PORT: 'off',
    WORDMILL_RATE_LIMIT: 'off',
    WORDMILL_LOG_LEVEL: 'warn',
    WORDMILL_DATA: join(folder, 'data'),
    WORDMILL_NAMESPACE: `bench-${randomUUID()}`,
  };
  try {
    await measure(variables, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The text of an answer, which must be a 200. */
export async function fetchText(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  const text = await response.text();
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}: ${text}`);
  return text;
}

/** Uploads a book and waits until it is ready. */
export async function upload(url: string, name: string, body: string): Promise<void> {
  await fetchText(`${url}/v1/books/${name}?wait=100`, { method: 'PUT', body });
}
