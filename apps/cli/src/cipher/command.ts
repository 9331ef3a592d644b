import { type Command, InvalidArgumentError } from 'commander';
import type { CrackFlags } from './crack';
import type { StepFlags } from './filter';

const STEP_HELP = `
A filter for text of any size. Only a-z move, and this is a puzzle, not security.

Examples:
  wordmill encode --key 3 --message "meet me at noon"
  wordmill encode -k 13 --uppercase letter.txt > secret.txt
  cat secret.txt | wordmill decode -k 13 --uppercase`;

const CRACK_HELP = `
Prints the decoded text. The key, how sure it is, and any other likely keys go to standard error.
Exits with 0 if it is sure, 1 if in doubt, and 2 on an error.

Examples:
  wordmill crack --message "phhw ph dw qrrq"
  wordmill crack --uppercase secret.txt > letter.txt
  wordmill crack --book bovary.txt --json secret.txt`;

function key(text: string): number {
  if (/^\d{1,2}$/.test(text) && Number(text) <= 25) return Number(text);
  throw new InvalidArgumentError('The key must be a whole number from 0 to 25.');
}

function filter(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('[file]', 'the text; - or nothing reads standard input')
    .option('-m, --message <text>', 'the text itself, in place of a file')
    .option('-u, --uppercase', 'move A-Z too');
}

export function defineCipher(program: Command): void {
  for (const [name, way] of [
    ['encode', 'forward'],
    ['decode', 'back'],
  ] as const) {
    filter(program, name, `step each letter ${way} through the alphabet`)
      .requiredOption('-k, --key <0-25>', 'how many letters to step', key)
      .option('--json', 'print {result}')
      .addHelpText('after', STEP_HELP)
      .action(async (file: string | undefined, flags: StepFlags) => {
        (await import('./filter')).step(name, file, flags);
      });
  }
  filter(program, 'crack', 'find the key of an encoded text')
    .option(
      '-b, --book <file>',
      'a book in the language of the text; may be repeated (default: English)',
      (file, files: string[] | undefined) => [...(files ?? []), file],
    )
    .option('--json', 'print {candidates: [{key, result, confidence}]}')
    .addHelpText('after', CRACK_HELP)
    .action(async (file: string | undefined, flags: CrackFlags) => {
      await (await import('./crack')).crackText(file, flags);
    });
}
