import type { ReadingOptions } from '@wordmill/formats';
import { type Command, Option } from 'commander';

export type ReadingFlags = ReadingOptions;

/** Adds the flags that say how a file is read. */
export function addReadingFlags(command: Command): Command {
  const boilerplate = new Option(
    '--boilerplate <what>',
    "keep or skip Project Gutenberg's header and licence (default: skip)",
  );
  return command
    .option('--encoding <name>', 'the encoding, such as windows-1252 (default: detected)')
    .option('--language <code>', 'the language, such as fr (default: detected)')
    .addOption(boilerplate.choices(['keep', 'skip']));
}
