import type { Command } from 'commander';

export function defineContains(_program: Command): void {
  // PLACEHOLDER
}
