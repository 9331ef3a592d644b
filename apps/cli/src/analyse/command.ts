import type { Command } from 'commander';

export function defineAnalyse(_program: Command): void {
  // PLACEHOLDER
}
