import { fork } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { threadFile } from '@wordmill/runtime';
import { inMebibytes, type Limits, limitsFor } from '../limits';
import type { PlainText } from '../plain-text';
import type { PrepareOptions } from '../prepare-text';
import { type FormatRefusal, Refused } from '../refusal';
import { blocksOf, type Source } from '../source';
import type { Task } from './extraction';
import { OUT_OF_MEMORY } from './watchdog';

/** The one message that the child sends. */
export type Outcome =
  | Readonly<{ text: PlainText }>
  | Readonly<{ refusal: FormatRefusal }>
  | Readonly<{ failure: { message: string; code: string | undefined } }>;

const KEPT_ERROR_LENGTH = 4096;

function tooSlow({ seconds }: Limits): Refused {
  return new Refused('extraction-too-slow', `Extracting the text took longer than the limit of ${seconds} seconds.`);
}

function tooBig({ memoryBytes }: Limits): Refused {
  const limit = inMebibytes(memoryBytes);
  return new Refused(
    'extraction-out-of-memory',
    `Extracting the text needed more than the limit of ${limit} of memory.`,
  );
}

function run(task: Task, signal: AbortSignal | undefined): Promise<PlainText> {
  const child = fork(threadFile('extract-text'), {
    execArgv: [`--max-old-space-size=${Math.ceil(task.limits.memoryBytes / 2 ** 20)}`],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  });
  const stop = (): void => void child.kill('SIGKILL');
  let outcome: Outcome | undefined;
  let failure: Error | undefined;
  let errors = '';

  const timer = setTimeout(() => {
    failure = tooSlow(task.limits);
    stop();
  }, task.limits.seconds * 1000);
  process.once('exit', stop);
  child.stderr?.on('data', (chunk: Buffer) => (errors = (errors + chunk.toString()).slice(-KEPT_ERROR_LENGTH)));
  child.on('error', (error) => (failure ??= error));
  child.once('message', (message: Outcome) => {
    outcome = message;
    stop();
  });
  // A child that is gone before it hears its task is reported when it closes.
  if (child.connected) child.send(task, () => undefined);

  // Only once the child is gone may the caller remove the folder that it writes to.
  return new Promise((resolve, reject) => {
    child.once('close', (code, killedBy) => {
      clearTimeout(timer);
      process.off('exit', stop);
      if (outcome === undefined) {
        if (errors.includes(OUT_OF_MEMORY)) failure ??= tooBig(task.limits);
        reject(failure ?? new Error(`The extractor ended early (${killedBy ?? String(code)}). ${errors}`.trim()));
      } else if ('text' in outcome) resolve(outcome.text);
      else if ('refusal' in outcome) reject(new Refused(outcome.refusal.code, outcome.refusal.detail));
      else reject(Object.assign(new Error(outcome.failure.message), { code: outcome.failure.code }));
    });
  });
}

/** Extracts a file's text in a process of its own, which is killed if it overruns its time or its memory. */
export async function extractInChild(source: Source, options: PrepareOptions): Promise<PlainText> {
  const { folder, encoding, boilerplate, signal } = options;
  const path = source.path ?? join(folder, 'source');
  if (source.path === undefined) await writeFile(path, blocksOf(source), { signal });
  return run({ path, folder, encoding, boilerplate, limits: { ...limitsFor(source.size), ...options.limits } }, signal);
}
