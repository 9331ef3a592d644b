import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pino from 'pino';

export const silentLog = pino({ level: 'silent' });

export const { AMQP_URL = '', REDIS_URL = '' } = process.env;

/** The test run's set-up has said why, if these are skipped. */
export const describeWithServers = AMQP_URL && REDIS_URL ? describe : describe.skip;

export const freshNamespace = () => `test-${randomUUID()}`;

/** Makes folders that are deleted after the tests of the file. */
export function temporaryFolders() {
  const root = mkdtempSync(join(tmpdir(), 'wordmill-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, 'folder-'));
}

/** Waits until something holds. The test's time-out ends the wait if it never does. */
export async function until(holds: () => boolean | Promise<boolean>) {
  while (!(await holds())) await sleep(10);
}

/** A promise that a test opens when it chooses. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}
