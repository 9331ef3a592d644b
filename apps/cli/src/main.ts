#!/usr/bin/env node
import { releaseVersion } from '@wordmill/runtime';
import { Command, CommanderError } from 'commander';
import { commands } from './commands';
import { EXIT } from './terminal/exit';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no error.
  if (error.code === 'EPIPE') process.exit();
  console.error(`wordmill: Cannot write the output (${error.message}).`);
  process.exit(EXIT.trouble);
});

const program = new Command('wordmill')
  .description('Bring any book, analyse it, and play word games with its words.')
  .version(releaseVersion())
  .showHelpAfterError('Add --help for options and examples.')
  .exitOverride();

async function run(): Promise<void> {
  for (const define of commands) await define(program);
  await program.parseAsync();
}

run().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.trouble;
    return;
  }
  console.error(`wordmill: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = EXIT.trouble;
});
