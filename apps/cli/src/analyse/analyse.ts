import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { renderReport } from '@wordmill/text';
import { CommandError } from '../terminal/exit';
import { printNotices } from '../terminal/open-text';
import type { ReadingFlags } from '../terminal/reading-flags';
import { countFile } from './count-text';

export type AnalyseFlags = ReadingFlags & Readonly<{ json?: boolean; out?: string; threads?: number }>;

const CAUSES = new Map([
  ['ENOENT', 'Its folder does not exist.'],
  ['ENOTDIR', 'Its folder does not exist.'],
  ['EACCES', 'You may not write there.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['ENOSPC', 'The disk is full.'],
]);

function isSameFile(first: string, second: string): boolean {
  try {
    const [a, b] = [statSync(first, { bigint: true }), statSync(second, { bigint: true })];
    return a.isFile() && a.dev === b.dev && a.ino === b.ino;
  } catch {
    // Reading or writing the file will say what is wrong with it.
    return false;
  }
}

async function save(path: string, report: string): Promise<void> {
  try {
    await writeFile(path, report);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`The report cannot be saved as ${path}. ${CAUSES.get(code) ?? message}`);
  }
}

/** `wordmill analyse`. */
export async function analyse(file: string | undefined, flags: AnalyseFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out;
  if (file !== undefined && out !== undefined && isSameFile(file, out)) {
    throw new CommandError(`The report would overwrite the book itself. Give --out another name than ${out}.`);
  }
  const { name, notices, counted } = await countFile(file, flags, flags.threads);
  const stats = counted.stats();
  const report = renderReport({ name, notices, stats });
  try {
    // Saved first, since a closed pipe ends the process; printed regardless, so that the work is not lost.
    if (out !== undefined) await save(out, report);
  } finally {
    if (flags.json) printNotices(notices);
    process.stdout.write(flags.json ? `${JSON.stringify(stats)}\n` : report);
  }
}
