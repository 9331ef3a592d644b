import { accessSync, constants, readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '@wordmill/formats';

export const STANDARD_INPUT = '-';

/** A file that an argument names. A pipe has no `size`, and one that cannot be read has a `problem`, as a sentence. */
export type InputFile = Readonly<{ path: string; size?: number; problem?: string }>;

const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['ENOTDIR', 'There is no such file.'],
  ['EACCES', 'You may not read this file.'],
]);

/** Why a file cannot be read, in a user's words where there are some. */
export function problemOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES.get(code) ?? message;
}

function filesIn(folder: string, deep: boolean): InputFile[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) =>
      // A link to a folder is not followed, since it may lead back up.
      filesAt(join(folder, entry.name), deep, (stats) => stats.isFile() || (deep && entry.isDirectory())),
    );
}

function filesAt(path: string, deep: boolean, isWanted: (stats: Stats) => boolean = () => true): InputFile[] {
  try {
    const stats = statSync(path);
    if (!isWanted(stats)) return [];
    accessSync(path, constants.R_OK);
    if (stats.isDirectory()) return filesIn(path, deep);
    return [stats.isFile() ? { path, size: stats.size } : { path }];
  } catch (error) {
    return [{ path, problem: problemOf(error) }];
  }
}

/**
 * The files that arguments name: standard input for `-` or none, and for a folder its files in natural order, without
 * hidden ones, and with those of its subfolders if `deep`. It never throws for a file.
 */
export function findFiles(paths: readonly string[], { deep = true } = {}): InputFile[] {
  return (paths.length === 0 ? [STANDARD_INPUT] : paths).flatMap((path) => {
    const files = path === STANDARD_INPUT ? [{ path }] : filesAt(path, deep);
    const problem = `This folder holds no file.${deep ? '' : ' Subfolders are not searched.'}`;
    return files.length > 0 ? files : [{ path, problem }];
  });
}
