import { type Command, InvalidArgumentError, Option } from 'commander';
import { addReadingFlags, wholeNumber } from '../terminal/reading-flags';
import type { AnalyseFlags } from './analyse';

const MOST_THREADS = 256;

const HELP = `
Reads text, Markdown, HTML, EPUB, DOCX, ODT, RTF, PDF, subtitles, gzip and ZIP. Needs no server.
Several files, or a folder, get a row each and a total. If one cannot be read, the rest are
counted and the exit code is 2.

Examples:
  wordmill analyse moby-dick.txt
  wordmill analyse emma.epub --out report.txt
  wordmill analyse bovary.txt --language fr --json
  wordmill analyse essays/ --csv > essays.csv
  wordmill analyse *.txt --top 50
  cat *.txt | wordmill analyse`;

function parseThreads(text: string): number {
  const threads = Number(text);
  if (Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS) return threads;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_THREADS}.`);
}

export function defineAnalyse(program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description('count the words and sentences of books, and list the commonest words')
    .argument('[files...]', 'books and folders of books; - or nothing reads standard input')
    .option('--json', 'print the figures as JSON')
    .addOption(new Option('--csv', 'print a row of figures for each file as CSV').conflicts('json'))
    .option('--top <count>', 'how many of the commonest words to list (default: 10)', wholeNumber)
    .option('-o, --out <file>', 'also save the report as a text file')
    .option('--threads <count>', 'the most threads to count on (default: one a core)', parseThreads);
  addReadingFlags(command)
    .addHelpText('after', HELP)
    .action(async (files: string[], flags: AnalyseFlags) => {
      await (await import('./analyse')).analyse(files, flags);
    });
}
