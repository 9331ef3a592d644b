import { pathToFileURL } from 'node:url';
import { builtFile } from '@wordmill/runtime';
import type { Command } from 'commander';

/** Each flag is another way to give a setting, and is checked as that setting is. */
const SETTING_OF_FLAG = {
  host: 'HOST',
  port: 'PORT',
  linePort: 'WORDMILL_LINE_PORT',
  data: 'WORDMILL_DATA',
  books: 'WORDMILL_BOOKS',
  open: 'WORDMILL_OPEN',
  publicUrl: 'WORDMILL_PUBLIC_URL',
} as const;

type ServeFlags = Readonly<Partial<Record<keyof typeof SETTING_OF_FLAG, string | boolean>>>;
/** What the built one-process app exports. */
type Standalone = Readonly<{ serve: (settings: Readonly<Record<string, string>>) => void }>;

const HELP = `
A flag wins over the environment variable named beside it.

Examples:
  wordmill serve
  wordmill serve --books ./library --port 8080
  wordmill serve --host 0.0.0.0 --open     # for phones on your own network`;

export function defineServe(program: Command): void {
  program
    .command('serve')
    .description('run the web app and the API, with all five services in one process')
    .option('--host <address>', 'where to listen (HOST; default: 127.0.0.1)')
    .option('-p, --port <port>', 'the HTTP port (PORT; default: 3000)')
    .option('--line-port <port>', 'the port of the line protocol, or off (WORDMILL_LINE_PORT; default: 5050)')
    .option('--data <folder>', "where books and games are kept (WORDMILL_DATA; default: the user's data folder)")
    .option('--books <folder>', 'books to load at the start (WORDMILL_BOOKS)')
    .option('--open', 'let in whoever reaches the port, with no API key (WORDMILL_OPEN)')
    .option('--public-url <url>', 'the address for invitations and QR codes (WORDMILL_PUBLIC_URL)')
    .addHelpText('after', HELP)
    .action(async (flags: ServeFlags) => {
      const given = Object.entries(flags).map(
        ([flag, value]) => [SETTING_OF_FLAG[flag as keyof ServeFlags], String(value)] as const,
      );
      const { serve } = (await import(pathToFileURL(builtFile('apps', 'standalone', 'serve.js')).href)) as Standalone;
      serve(Object.fromEntries(given));
    });
}
