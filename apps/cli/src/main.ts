#!/usr/bin/env node
import { releaseVersion } from '@wordmill/runtime';
import { Command, CommanderError } from 'commander';
import { commands } from './commands';
import { EXIT } from './terminal/exit';

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('wordmill')
  .description('Bring any book, analyse it, and play word games with its words.')
  .version(releaseVersion())
  .showHelpAfterError('Add --help for options and examples.')
  .exitOverride();

for (const define of commands) define(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.trouble;
    return;
  }
  console.error(`wordmill: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = EXIT.trouble;
});
