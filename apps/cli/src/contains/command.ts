import type { Command } from 'commander';
import { addReadingFlags } from '../terminal/reading-flags';
import type { ContainsFlags } from './contains';

const HELP = `
Whole words match, in any case: "cat" is not in "concatenate".
Exits with 0 if the book has the word, 1 if not, and 2 on an error, as grep does.

Examples:
  wordmill contains whale moby-dick.txt
  wordmill contains Highbury emma.epub --json
  cat notes.txt | wordmill contains --quiet deadline && echo "It is there."`;

export function defineContains(program: Command): void {
  const command = program
    .command('contains')
    .description('say whether a book has a word, and how often')
    .argument('<word>', 'the word to look for')
    .argument('[file]', 'the book; - or nothing reads standard input')
    .option('--json', 'print {word, found, count}')
    .option('-q, --quiet', 'print nothing; the exit code is the answer');
  addReadingFlags(command)
    .addHelpText('after', HELP)
    .action(async (word: string, file: string | undefined, flags: ContainsFlags) => {
      await (await import('./contains')).contains(word, file, flags);
    });
}
