import { type Command, Option } from 'commander';
import { addReadingFlags, wholeNumber } from '../terminal/reading-flags';
import type { WordsFlags } from './manage';
import type { ServerFlags } from './server';

const DEFAULT_WORDS = 100;
const KEY_HELP = "The server's key, if it has one, is read from WORDMILL_API_KEY.";

const EXAMPLES = {
  list: ['list', 'list chapter --server books.example.com:3000 --json'],
  add: ['add moby-dick.txt emma.epub', 'add ./speeches --no-replace', 'add - --name notes < notes.txt'],
  show: ['show moby-dick.txt'],
  words: ['words moby-dick.txt --stopwords skip --limit 20', 'words moby-dick.txt --csv > words.csv'],
  remove: ['remove moby-dick.txt emma.epub'],
} as const;

function helpWith(examples: readonly string[]): string {
  return `\n${KEY_HELP}\n\nExamples:\n${examples.map((example) => `  wordmill books ${example}`).join('\n')}`;
}

export function defineBooks(program: Command): void {
  const books = program
    .command('books')
    .description('manage the library of a running Wordmill')
    .addOption(new Option('--server <url>', 'where it runs').env('WORDMILL_SERVER').default('http://127.0.0.1:3000'))
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', helpWith(Object.values(EXAMPLES).map(([first]) => first)));
  const define = (name: keyof typeof EXAMPLES, description: string): Command =>
    books.command(name).description(description).addHelpText('after', helpWith(EXAMPLES[name]));
  const server = (): ServerFlags => books.opts();

  define('list', 'list the books')
    .alias('ls')
    .argument('[prefix]', 'only names that begin with this')
    .action(async (prefix: string | undefined) => (await import('./manage')).list(prefix, server()));

  const add = define('add', 'upload files, and wait until they are analysed')
    .argument('<files...>', 'files, or folders of them; - reads standard input')
    .option('--name <name>', "the book's name (default: the file's)")
    .option('--no-replace', 'refuse a name that is taken')
    .option('--no-wait', 'do not wait for the analysis');
  addReadingFlags(add).action(async (files: string[]) => (await import('./add')).add(files, add.optsWithGlobals()));

  define('show', "print a book's counts and top ten, or how far its analysis is")
    .argument('<name>', 'the book')
    .action(async (name: string) => (await import('./manage')).show(name, server()));

  const words = define('words', "list a book's words by count")
    .argument('<name>', 'the book')
    .option('-n, --limit <count>', `how many (default: ${DEFAULT_WORDS}; for CSV, all)`, wholeNumber)
    .addOption(new Option('--stopwords <what>', 'words such as "the"').choices(['keep', 'skip']).default('keep'))
    .option('--csv', 'print CSV');
  words.action(async (name: string) => {
    const flags = words.optsWithGlobals<WordsFlags>();
    await (await import('./manage')).words(name, flags.csv ? flags : { limit: DEFAULT_WORDS, ...flags });
  });

  define('remove', 'delete books')
    .alias('rm')
    .argument('<names...>', 'the books')
    .action(async (names: string[]) => (await import('./manage')).remove(names, server()));
}
