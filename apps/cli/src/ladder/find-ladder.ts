import { LADDER_LIMITS } from '@wordmill/contracts';
import { typedWord } from '@wordmill/games';
import { openShelf } from '../play/open-shelf';
import { CommandError, orFail } from '../terminal/exit';
import type { LadderFlags } from './command';
import { printLadder } from './print-ladder';

/** Prints a shortest ladder through the words of some files. */
export async function findLadder(
  from: string,
  to: string,
  files: readonly string[],
  flags: LadderFlags,
): Promise<void> {
  const { avoid, all, limit = LADDER_LIMITS.usuallyListed, json = false } = flags;
  if (limit < 1) throw new CommandError('--limit must be 1 or more.');
  const shelf = await openShelf(files, flags);
  const question = {
    from: typedWord(from),
    to: typedWord(to),
    avoid: avoid?.map(typedWord),
    list: all ? limit : undefined,
  };
  printLadder(question, orFail(await shelf.ask(shelf.gameBooks, 'solveLadder', question)), json);
}
