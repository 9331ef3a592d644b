import { bookRoutes } from '@wordmill/contracts';
import { EXIT } from '../terminal/exit';
import type { ServerFlags } from './command';
import { printJson } from './print';
import { atItsPace, isAboutTheBook, withServer } from './server';

export function remove(names: readonly string[], flags: ServerFlags): Promise<void> {
  return withServer(flags, async (client) => {
    const removed: string[] = [];
    for (const name of names) {
      try {
        await atItsPace(() => client.call(bookRoutes.remove, { params: { name } }));
        removed.push(name);
        if (!flags.json) console.log(`Deleted ${name}.`);
      } catch (error) {
        if (!isAboutTheBook(error)) throw error;
        console.error(`wordmill: ${error.detail}`);
        process.exitCode = EXIT.trouble;
      }
    }
    if (flags.json) printJson({ removed });
  });
}
