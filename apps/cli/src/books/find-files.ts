import { constants } from 'node:fs';
import { access, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { bookNameOfFile, isLitter } from '@wordmill/contracts';
import { CommandError } from '../terminal/exit';

export const STANDARD_INPUT = '-';

/** A file that is to become a book. A pipe has no size. */
export type BookFile = Readonly<{ path: string; name: string; size: number | undefined }>;

async function filesAt(path: string, isInFolder = false): Promise<BookFile[]> {
  const name = bookNameOfFile(path);
  if (path === STANDARD_INPUT) return [{ path, name, size: undefined }];
  const stats = await stat(path).catch(() => undefined);
  if (isInFolder && !stats?.isFile()) return [];
  if (!stats) throw new CommandError(`${path}: There is no such file.`);
  await access(path, constants.R_OK).catch(() => {
    throw new CommandError(`${path}: You may not read this file.`);
  });
  if (!stats.isDirectory()) return [{ path, name, size: stats.isFile() ? stats.size : undefined }];

  const files: BookFile[] = [];
  for (const entry of (await readdir(path)).sort()) {
    if (!isLitter(entry)) files.push(...(await filesAt(join(path, entry), true)));
  }
  if (files.length === 0) throw new CommandError(`${path}: This folder holds no file. Subfolders are not searched.`);
  return files;
}

/** The files that the arguments name. Whatever is wrong with them is found before anything is sent. */
export async function findFiles(paths: readonly string[], name: string | undefined): Promise<BookFile[]> {
  if (name === undefined && paths.includes(STANDARD_INPUT)) throw new CommandError('Standard input needs a --name.');
  const byName = new Map<string, BookFile>();
  for (const path of paths) {
    for (const file of await filesAt(path)) {
      const book = name ?? file.name;
      const other = byName.get(book);
      if (other) throw new CommandError(`${other.path} and ${file.path} would both be named "${book}".`);
      byName.set(book, { ...file, name: book });
    }
  }
  return [...byName.values()];
}
