import type { Command } from 'commander';

export function defineLadder(_program: Command): void {
  // PLACEHOLDER
}
