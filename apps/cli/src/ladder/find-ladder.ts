import { LADDER_LIMITS, type LadderAnswer } from '@wordmill/contracts';
import { findLadder, Shelf, typedWord } from '@wordmill/games';
import { readBooks } from '../play/read-books';
import { colour } from '../terminal/colour';
import { CommandError, EXIT, orFail } from '../terminal/exit';
import type { ReadingFlags } from '../terminal/reading-flags';

export interface LadderFlags extends ReadingFlags {
  readonly avoid?: readonly string[];
  readonly words?: string;
  readonly all?: boolean;
  readonly limit?: number;
  readonly json?: boolean;
}

function summaryOf({ steps, count, paths = [] }: LadderAnswer): string {
  const length = `${String(steps)} step${steps === 1 ? '' : 's'}`;
  if (count === undefined) return `${length}.`;
  const shown = paths.length < count ? `; the first ${paths.length} are shown` : '';
  return `${count} shortest ladder${count === 1 ? '' : 's'} of ${length}${shown}.`;
}

/** Prints the solver's answer, a ladder a line, and sets the exit code: 1 when there is no ladder. */
export function printLadder(
  { from, to }: Readonly<{ from: string; to: string }>,
  answer: LadderAnswer,
  json: boolean,
): void {
  process.exitCode = answer.path ? EXIT.found : EXIT.notFound;
  if (json) console.log(JSON.stringify(answer));
  else if (!answer.path) console.log(`No ladder leads from "${from}" to "${to}".`);
  else
    console.log(
      [...(answer.paths ?? [answer.path]).map((path) => path.join(' → ')), colour.dim(summaryOf(answer))].join('\n'),
    );
}

/** Prints a shortest ladder through the words of some files. */
export async function printShortest(
  from: string,
  to: string,
  files: readonly string[],
  flags: LadderFlags,
): Promise<void> {
  const { avoid, all, limit = LADDER_LIMITS.usuallyListed, json = false } = flags;
  if (limit < 1) throw new CommandError('--limit must be 1 or more.');
  const shelf = new Shelf(await readBooks(files, flags));
  const question = { from: typedWord(from), to: typedWord(to), avoid, list: all ? limit : undefined };
  const tools = { books: shelf.gameBooks, fair: flags.words === 'fair', words: shelf, ask: shelf.ask };
  printLadder(question, orFail(await findLadder(question, tools)), json);
}
