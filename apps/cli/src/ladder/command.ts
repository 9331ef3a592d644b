import type { Command } from 'commander';
import { wholeNumber, wordsFlag } from '../play/play-flags';
import { addReadingFlags } from '../terminal/reading-flags';
import type { LadderFlags } from './find-ladder';

const EXAMPLES = `
Without the two words it asks for them, as "wordmill play ladder" does.
The exit code is 0 for a ladder, 1 for none and 2 for trouble.

Examples:
  wordmill ladder cold warm
  wordmill ladder ship dock moby.txt --all --avoid slip,skip
  cat words.txt | wordmill ladder black white - --json`;

export function defineLadder(program: Command): void {
  const command = program
    .command('ladder')
    .description('find a shortest word ladder')
    .argument('[from]', 'the word to start from')
    .argument('[to]', 'the word to reach')
    .argument('[files...]', 'books or word lists; "-" is standard input and "english" is built in (default: english)')
    .option('--avoid <words>', 'words not to pass through, separated by commas', (list: string, earlier?: string[]) => [
      ...(earlier ?? []),
      ...list.split(','),
    ])
    .addOption(wordsFlag())
    .option('--all', 'count all the shortest ladders, and list them')
    .option('--limit <ladders>', 'the most that --all lists (default: 100)', wholeNumber)
    .option('--json', 'print {steps, path} as JSON');
  addReadingFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (from: string | undefined, to: string | undefined, files: string[], flags: LadderFlags) => {
      if (from !== undefined && to !== undefined)
        return (await import('./find-ladder')).printShortest(from, to, files, flags);
      return (await import('../play/ladder/word-step')).playWordStep([], { ...flags, from, seats: [] });
    });
}
