import type { Command } from 'commander';
import type { QueueFlags } from './waiting-line';

const HELP = `
Type add NAME, offer NAME, element, peek, remove, poll or size; quit or Ctrl-D ends.
On an empty queue element and remove are errors, and peek and poll answer null.

Examples:
  wordmill queue
  printf 'add North\\nadd South\\npoll\\n' | wordmill queue --linked`;

export function defineQueue(program: Command): void {
  program
    .command('queue')
    .description('keep a waiting line of names by hand')
    .option('--linked', 'use a linked list, not a circular buffer')
    .option('--json', 'print {result or error, queue} for each line')
    .addHelpText('after', HELP)
    .action(async (flags: QueueFlags) => {
      await (await import('./waiting-line')).keepWaitingLine(flags);
    });
}
