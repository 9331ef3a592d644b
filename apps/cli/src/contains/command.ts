import { type Command, Option } from 'commander';
import { addReadingFlags, wholeNumber } from '../terminal/reading-flags';
import type { ContainsFlags } from './contains';

const HELP = `
Whole words match, in any case: "cat" is not in "concatenate".
Exits with 0 if a book has the word, 1 if none has, and 2 on an error, as grep does.

Examples:
  wordmill contains whale moby-dick.txt
  wordmill contains railway novels/ --top 10
  cat notes.txt | wordmill contains --quiet deadline && echo "It is there."`;

export function defineContains(program: Command): void {
  const command = program
    .command('contains')
    .description('say whether books have a word, and how often')
    .argument('<word>', 'the word to look for')
    .argument('[files...]', 'the books, or folders of them; - or nothing reads standard input')
    .option('--top <count>', 'list only the books that have it most often', wholeNumber)
    .addOption(new Option('--csv', 'print a row for each book, and the total').conflicts('json'))
    .option('--json', 'print {word, found, count}, and for several books also files')
    .option('-q, --quiet', 'print nothing; the exit code is the answer');
  addReadingFlags(command)
    .addHelpText('after', HELP)
    .action(async (word: string, files: string[], flags: ContainsFlags) => {
      await (await import('./contains')).contains(word, files, flags);
    });
}
