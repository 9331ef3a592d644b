import { type Command, Option } from 'commander';
import type { ServerFlags } from '../books/server';
import { addStorageFlags, type StorageFlags } from '../backup/storage-flags';

const KEYS_HELP = `
These need the server's own key in WORDMILL_API_KEY.

Examples:
  wordmill keys add "Year 9"
  wordmill keys add Librarian --role writer
  wordmill keys remove 9f2c41d07be3`;

const DOCTOR_HELP = `
Run it with the settings that Wordmill has. It exits with 2 if a check fails.

Examples:
  wordmill doctor
  docker compose exec gateway node dist/apps/cli/main.js doctor`;

const MOVE_HELP = `
Stop Wordmill first, and run this with the settings that it had. Every file is checked against its hash at the new
place before any is removed from the old one, so a move that breaks off can simply be run again.

Examples:
  wordmill move-books --to https://KEY:SECRET@s3.example.org/wordmill
  S3_URL=https://KEY:SECRET@s3.example.org/wordmill wordmill move-books --to folder`;

function defineKeys(program: Command): void {
  const keys = program
    .command('keys')
    .description('manage the named keys of a running Wordmill')
    .addOption(new Option('--server <url>', 'where it runs').env('WORDMILL_SERVER').default('http://127.0.0.1:3000'))
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('afterAll', KEYS_HELP);
  const server = (): ServerFlags => keys.opts();

  keys
    .command('list')
    .alias('ls')
    .description('list the keys')
    .action(async () => (await import('./keys')).listKeys(server()));
  keys
    .command('add')
    .description('make a key, and print it this once')
    .argument('<name>', 'whose it is')
    .addOption(
      new Option('--role <role>', 'a writer may change the library').choices(['reader', 'writer']).default('reader'),
    )
    .action(async (name: string, { role }: { role: 'reader' | 'writer' }) =>
      (await import('./keys')).addKey({ name, role }, server()),
    );
  keys
    .command('remove')
    .alias('rm')
    .description('withdraw a key')
    .argument('<id>', 'as "wordmill keys list" shows it')
    .action(async (id: string) => (await import('./keys')).removeKey(id, server()));
}

export function defineHosting(program: Command): void {
  defineKeys(program);

  addStorageFlags(program.command('doctor'))
    .description('check the settings, the broker, the storage and the public address')
    .addHelpText('after', DOCTOR_HELP)
    .action(async (flags: StorageFlags) => (await import('./doctor')).doctor(flags));

  addStorageFlags(program.command('move-books'))
    .description("move the books' files between the data folder and S3")
    .requiredOption('--to <place>', 'an address in the form of S3_URL, or "folder" for the data folder')
    .option('--keep', 'leave a copy at the old place')
    .addHelpText('after', MOVE_HELP)
    .action(async (flags: StorageFlags & { to: string; keep?: boolean }) =>
      (await import('./move-books')).moveBooks(flags),
    );
}
