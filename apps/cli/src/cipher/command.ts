import type { Command } from 'commander';

export function defineCipher(_program: Command): void {
  // PLACEHOLDER
}
