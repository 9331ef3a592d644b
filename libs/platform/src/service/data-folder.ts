import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, errorMessage } from '../outage';
import { StartupError } from '../settings/environment';

/** Where the one-process mode keeps its records. */
export function storeFile(folder: string): string {
  return join(folder, 'store.db');
}

/** Makes the data folder if need be, and stops the start if it cannot be written. */
export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const cause = String(errorCode(error));
    throw new StartupError(`Cannot write to ${folder} (${cause}). Set WORDMILL_DATA to a folder that can be written.`);
  }
}

/**
 * Keeps a second instance out of the folder, until the function returned is called. SQLite's file lock serves,
 * because every system drops it when its process dies, however that happens.
 */
export async function lockDataFolder(folder: string): Promise<() => void> {
  const { default: Database } = await import('libsql').catch((error: unknown) => {
    throw new StartupError(
      `SQLite (libsql) cannot be loaded on ${process.platform} ${process.arch}: ${errorMessage(error).split('\n')[0]!}. ` +
        'It has no build for Windows on ARM; there, use an x64 Node or WSL.',
    );
  });
  try {
    const lock = new Database(join(folder, 'lock'));
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => {
      lock.exec('ROLLBACK');
      lock.close();
    };
  } catch (error) {
    throw new StartupError(
      errorCode(error) === 'SQLITE_BUSY'
        ? `Another Wordmill is using ${folder}. Stop it, or set WORDMILL_DATA to another folder.`
        : `Cannot write to ${folder} (${errorMessage(error)}). Set WORDMILL_DATA to a folder that can be written.`,
    );
  }
}
