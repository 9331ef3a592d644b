import type { Command } from 'commander';
import { defineAnalyse } from './analyse/command';
import { defineBackup } from './backup/command';
import { defineBooks } from './books/command';
import { defineCipher } from './cipher/command';
import { defineContains } from './contains/command';
import { defineHosting } from './hosting/command';
import { defineLadder } from './ladder/command';
import { definePlay } from './play/command';
import { defineQueue } from './queue/command';
import { defineServe } from './serve/command';

/**
 * Every command, in the order that `--help` lists them. A definition holds flags and help only, and its action loads
 * the work with `import()`, so one command never pays for another's start-up.
 */
export const commands: readonly ((program: Command) => void)[] = [
  defineAnalyse,
  defineContains,
  defineCipher,
  defineLadder,
  defineQueue,
  definePlay,
  defineBooks,
  defineServe,
  defineBackup,
  defineHosting,
];
