import type { Command } from 'commander';

export function defineBooks(_program: Command): void {
  // PLACEHOLDER
}
