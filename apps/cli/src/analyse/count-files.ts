import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type Collection, SMALL_TEXT_BYTES, type Stats } from '@wordmill/text';
import { CommandError, orFail } from '../terminal/exit';
import type { InputFile } from '../terminal/find-files';
import { type Opener, openerOf, type OpenText, withFiles } from '../terminal/open-text';
import { progressBar } from '../terminal/progress-bar';
import type { ReadingFlags } from '../terminal/reading-flags';
import { countOpened, FIRST_TRY } from './count-text';

/** A file's figures under the path that it was given by, or why it has none. */
export type CountedFile =
  | Readonly<{ name: string; stats: Stats; notices: readonly string[] }>
  | Readonly<{ name: string; problem: string }>;

/** Small files never wait for anything, so Ctrl-C is let through after so many. */
const FILES_AT_A_STRETCH = 64;

async function countInto(
  collection: Collection,
  name: string,
  text: OpenText,
  open: Opener,
  threads: number,
): Promise<CountedFile> {
  const { held, start, end, language, notices } = text;
  if (held && end - start <= SMALL_TEXT_BYTES) {
    return { name, notices, stats: orFail(collection.count(held.subarray(start, end), language)) };
  }
  const result = await countOpened(text, open, threads);
  if (!result.ok) return { name, problem: `${name}: ${result.error.detail}` };
  return { name, notices: result.value.notices, stats: orFail(collection.add(result.value.counted)) };
}

/** Counts files into a collection, in order. One that cannot be read stops no other. */
export function countFiles(
  inputs: readonly InputFile[],
  collection: Collection,
  flags: ReadingFlags,
  threads = availableParallelism(),
): Promise<CountedFile[]> {
  return withFiles(flags, async (openFile) => {
    const prepare = ({ path, problem }: InputFile): Promise<OpenText | string> =>
      problem === undefined
        ? openerOf(
            openFile,
            path,
          )(FIRST_TRY).catch((error: unknown) => {
            return error instanceof CommandError ? error.message : `${path}: ${(error as Error).message}`;
          })
        : Promise.resolve(`${path}: ${problem}`);
    // Other formats are extracted in processes of their own, so a few files are prepared ahead.
    const ahead = inputs.slice(0, threads - 1).map(prepare);
    const files: CountedFile[] = [];
    const bar = progressBar(`Counting ${inputs.length} files`);
    try {
      for (const [i, { path: name }] of inputs.entries()) {
        const next = inputs[i + threads - 1];
        if (next) ahead.push(prepare(next));
        const text = await ahead.shift()!;
        const open = openerOf(openFile, name);
        files.push(
          typeof text === 'string' ? { name, problem: text } : await countInto(collection, name, text, open, threads),
        );
        bar.update(i + 1, inputs.length);
        if (i % FILES_AT_A_STRETCH === 0) await setImmediate();
      }
    } finally {
      bar.finish();
    }
    return files;
  });
}
