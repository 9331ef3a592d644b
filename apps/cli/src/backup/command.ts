import type { Command } from 'commander';

export function defineBackup(_program: Command): void {
  // PLACEHOLDER
}
