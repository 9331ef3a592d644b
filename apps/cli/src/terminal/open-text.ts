import { constants as bufferLimits, isUtf8 } from 'node:buffer';
import { accessSync, constants, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import {
  bytesSource,
  fileSource,
  isPlainText,
  piecesOfFile,
  type PreparedText,
  type PrepareOptions,
  prepareText,
  type Source,
} from '@wordmill/formats';
import { CommandError } from './exit';
import { problemOf } from './find-files';
import { cleanUpOnExit } from './on-exit';
import type { ReadingFlags } from './reading-flags';

/** A UTF-8 file that is ready to count, from `start` to `end`. */
export interface OpenText extends Omit<PreparedText, 'file'> {
  readonly path: string;
  /** What to call it in a report. */
  readonly name: string;
  /** The whole file, if it is small and has been read already. */
  readonly held: Uint8Array | undefined;
}

const STANDARD_INPUT = 'standard input';
/** A plain text up to this size is read once, not a piece for each question about it. */
const HELD_BYTES = 4 << 20;

async function copyInto(folder: string, pieces: AsyncIterable<Buffer>): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const copy = join(folder, 'input');
  await writeFile(copy, pieces);
  return copy;
}

/** A regular file with the input's bytes. A pipe can be read only once, so it is copied into `folder`. */
async function regularFile(file: string | undefined, folder: string): Promise<string> {
  if (file === undefined) {
    if (process.stdin.isTTY) console.error('Type or paste the text, then press Ctrl-D (Ctrl-Z and Enter on Windows).');
    return copyInto(folder, process.stdin);
  }
  try {
    accessSync(file, constants.R_OK);
    const stats = statSync(file);
    if (stats.isDirectory()) throw new CommandError(`${file}: This is a folder, not a file.`);
    // `/dev/stdin` would name another file in a child process.
    if (stats.isFile() && stats.size > 0) return realpathSync.native(file);
  } catch (error) {
    throw error instanceof CommandError ? error : new CommandError(`${file}: ${problemOf(error)}`);
  }
  return copyInto(folder, piecesOfFile(file));
}

function heldText(path: string): Uint8Array | undefined {
  const bytes = statSync(path).size <= HELD_BYTES ? readFileSync(path) : undefined;
  return bytes && isUtf8(bytes) && isPlainText(bytes) ? bytes : undefined;
}

type Shortcuts = Pick<PrepareOptions, 'trustHead' | 'onlyCounting'>;

/** Makes the input ready to count; see `PrepareOptions` for the options. */
export type Opener = (options?: Shortcuts) => Promise<OpenText>;

/** Prepares a file, or standard input for `-`. `input` is a regular file with its bytes. */
export type FileOpener = (
  argument: string,
  options?: Shortcuts,
) => Promise<Readonly<{ input: string; name: string; prepared: PreparedText } & Pick<OpenText, 'held'>>>;

/** Lets `use` open any number of files. Temporary files last until it is done. */
export async function withFiles<T>(
  { encoding, language, boilerplate }: ReadingFlags,
  use: (open: FileOpener) => Promise<T>,
): Promise<T> {
  const extraction = new AbortController();
  // Named now but made only if needed, so a plain file is read where nothing can be written.
  const scratch = join(tmpdir(), `wordmill-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const cleanUp = cleanUpOnExit(() => {
    extraction.abort();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  });
  const inputs = new Map<string, string>();
  let opened = 0;
  try {
    return await use(async (argument, given) => {
      const file = argument === '-' ? undefined : argument;
      const folder = opened++ === 0 ? scratch : join(scratch, String(opened));
      const input = inputs.get(argument) ?? (await regularFile(file, folder));
      inputs.set(argument, input);
      const options = { ...given, folder, encoding, language, boilerplate, signal: extraction.signal };
      const held = heldText(input);
      const source: Source = held ? bytesSource(held) : await fileSource(input);
      const prepared = await prepareText(source, options);
      if (!prepared.ok) throw new CommandError(`${file ?? STANDARD_INPUT}: ${prepared.error.detail}`);
      const name = basename(file ?? STANDARD_INPUT);
      return { input, name, prepared: prepared.value, held: prepared.value.file === undefined ? held : undefined };
    });
  } finally {
    cleanUp();
  }
}

/** Opens one of many files as `withInput` does. */
export function openerOf(open: FileOpener, argument: string): Opener {
  return async (given) => {
    const { input, prepared, ...rest } = await open(argument, given);
    const { file: path = input, ...text } = prepared;
    return { ...text, ...rest, path };
  };
}

/** Takes in a file, or standard input for `-` or none. Temporary files last until `use` is done. */
export function withInput<T>(
  argument: string | undefined,
  flags: ReadingFlags,
  use: (open: Opener) => Promise<T>,
): Promise<T> {
  return withFiles(flags, (open) => use(openerOf(open, argument ?? '-')));
}

/** Opens a file of any format as UTF-8 for as long as `use` takes. */
export function withText<T>(
  argument: string | undefined,
  flags: ReadingFlags,
  use: (text: OpenText) => Promise<T>,
): Promise<T> {
  return withInput(argument, flags, async (open) => use(await open()));
}

/** The body of a file of any format as one string, for a text that fits in memory. */
export function readText(
  argument: string | undefined,
  flags: ReadingFlags,
): Promise<Pick<OpenText, 'name' | 'language' | 'notices'> & { text: string }> {
  return withText(argument, flags, async ({ path, start, end, name, language, notices }) => {
    if (end - start > bufferLimits.MAX_STRING_LENGTH) {
      throw new CommandError(`${name}: The text is over the limit of 512 MB for this command.`);
    }
    const bytes = await (await fileSource(path)).read(start, end);
    return { text: new TextDecoder().decode(bytes), name, language, notices };
  });
}

/** Tells what was guessed or left out, on standard error so that the output stays clean. */
export function printNotices(notices: readonly string[]): void {
  for (const notice of notices) console.error(`Note: ${notice}`);
}
