import type { Command } from 'commander';

export function definePlay(_program: Command): void {
  // PLACEHOLDER
}
