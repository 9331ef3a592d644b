import type { Command } from 'commander';
import { addStorageFlags, type StorageFlags } from './storage-flags';

const WHERE = `
Wordmill may be running or not. With REDIS_URL set, this works on the distributed mode's store, and needs the same
WORDMILL_DATA or S3_URL as its services.`;

const BACKUP_HELP = `${WHERE}

Examples:
  wordmill backup library.tar.gz
  wordmill backup - | gpg --symmetric > library.tar.gz.gpg`;

const RESTORE_HELP = `${WHERE}

The whole archive is checked before anything is written. A book or a game that is there already stays as it is.

Examples:
  wordmill restore library.tar.gz
  REDIS_URL=redis://127.0.0.1:6379 wordmill restore library.tar.gz --data /srv/wordmill`;

export function defineBackup(program: Command): void {
  addStorageFlags(program.command('backup'))
    .description('write every book and game to one archive')
    .argument('[file]', 'the archive, or - for standard output (default: wordmill-<date and time>.tar.gz)')
    .option('-f, --force', 'replace the file if there is one')
    .addHelpText('after', BACKUP_HELP)
    .action(async (file: string | undefined, flags: StorageFlags & { force?: boolean }) =>
      (await import('./backup')).backup(file, flags),
    );

  addStorageFlags(program.command('restore'))
    .description('add the books and games of an archive, in either mode')
    .argument('<file>', 'the archive, or - for standard input')
    .addHelpText('after', RESTORE_HELP)
    .action(async (file: string, flags: StorageFlags) => (await import('./restore')).restore(file, flags));
}
