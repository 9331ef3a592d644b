import type { Command } from 'commander';
import { defineAnalyse } from './analyse/command';
import { defineBackup } from './backup/command';
import { defineBooks } from './books/command';
import { defineCipher } from './cipher/command';
import { defineContains } from './contains/command';
import { defineHosting } from './hosting/command';
import { defineLadder } from './ladder/command';
import { definePlay } from './play/command';
import { defineQuestions } from './questions/command';
import { defineQueue } from './queue/command';
import { defineServe } from './serve/command';

const COMPLETION_HELP = `
Examples:
  source <(wordmill complete bash)      # in ~/.bashrc; or zsh, in ~/.zshrc
  wordmill complete fish > ~/.config/fish/completions/wordmill.fish`;

/** The library reads the other commands, so this comes last. It is loaded only when it is asked. */
async function defineCompletion(program: Command): Promise<void> {
  if (process.argv[2] === 'complete') {
    const completion = (await import('@bomb.sh/tab/commander')).default(program);
    // It would always tell the shell to offer no file names, which are what most commands take.
    Object.defineProperty(completion, 'directive', { get: () => 0, set: () => undefined });
    if (process.argv[3] === 'bash') program.hook('postAction', () => console.log('compopt -o default wordmill'));
  } else program.command('complete').argument('[shell]');
  const command = program.commands.at(-1)!;
  command
    .description('print a completion script for bash, zsh, fish or powershell')
    .addHelpText('after', COMPLETION_HELP);
}

/**
 * Every command, in the order that `--help` lists them. A definition holds flags and help only, and its action loads
 * the work with `import()`, so one command never pays for another's start-up.
 */
export const commands: readonly ((program: Command) => void | Promise<void>)[] = [
  defineAnalyse,
  defineContains,
  defineQuestions,
  defineCipher,
  defineLadder,
  defineQueue,
  definePlay,
  defineBooks,
  defineServe,
  defineBackup,
  defineHosting,
  defineCompletion,
];
