import type { ReadingOptions } from '@wordmill/formats';
import { type Command, InvalidArgumentError, Option } from 'commander';

export type ReadingFlags = ReadingOptions;

/** Parses an option that says how many. */
export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}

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
