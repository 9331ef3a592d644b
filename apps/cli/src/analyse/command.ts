import { type Command, InvalidArgumentError } from 'commander';
import { addReadingFlags } from '../terminal/reading-flags';
import type { AnalyseFlags } from './analyse';

const MOST_THREADS = 256;

const HELP = `
Reads text, Markdown, HTML, EPUB, DOCX, PDF, gzip and ZIP. Needs no server.

Examples:
  wordmill analyse moby-dick.txt
  wordmill analyse emma.epub --out report.txt
  wordmill analyse bovary.txt --language fr --json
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
    .description("count a book's words and sentences, and list its top ten")
    .argument('[file]', 'the book; - or nothing reads standard input')
    .option('--json', 'print the figures as JSON')
    .option('-o, --out <file>', 'also save the report as a text file')
    .option('--threads <count>', 'the most threads to count on (default: one a core)', parseThreads);
  addReadingFlags(command)
    .addHelpText('after', HELP)
    .action(async (file: string | undefined, flags: AnalyseFlags) => {
      await (await import('./analyse')).analyse(file, flags);
    });
}
