import type { Command } from 'commander';

/** The flags of the commands that work on an installation's storage directly. */
export interface StorageFlags {
  readonly data?: string;
  readonly json?: boolean;
}

export function addStorageFlags(command: Command): Command {
  return command
    .option('--data <folder>', "the data folder (WORDMILL_DATA; default: the user's data folder)")
    .option('--json', 'print the result as JSON');
}

/** The environment, with what the flags say in its place. */
export function environmentOf({ data }: StorageFlags): NodeJS.ProcessEnv {
  return { ...process.env, ...(data !== undefined && { WORDMILL_DATA: data }) };
}
