import type { Command } from 'commander';

export function defineQueue(_program: Command): void {
  // PLACEHOLDER
}
