import type { LadderGame } from '@wordmill/contracts';
import { printLadder } from '../../ladder/find-ladder';
import { orFail } from '../../terminal/exit';
import type { Prompt } from '../../terminal/prompt';
import type { PlayFlags } from '../play-flags';
import { openTable, withPrompt } from '../play-game';
import { PlayLoop } from '../play-loop';
import { ladderConsole } from './ladder-console';

export interface WordStepFlags extends PlayFlags {
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  readonly length?: number;
  readonly steps?: number;
  readonly undo?: string;
  readonly human?: boolean;
  readonly computer?: boolean;
}

interface Answers {
  readonly books: readonly string[];
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly computer: boolean;
}

/** Thrown when the input ends in the middle of the questions. */
class Left extends Error {}

async function askWhatIsMissing(books: readonly string[], flags: WordStepFlags, prompt: Prompt): Promise<Answers> {
  const ask = async (question: string, fits: (line: string) => boolean = () => true): Promise<string> => {
    for (;;) {
      const line = await prompt.ask(question);
      if (line === undefined) throw new Left();
      if (fits(line)) return line;
    }
  };

  // A terminal puts quotes round the name of a file that is dropped on it.
  const file =
    books.length > 0
      ? ''
      : (await ask(`${flags.server ? 'Book' : 'Word file'} (Enter for english): `)).replace(/^(['"])(.*)\1$/, '$2');
  let { from, to } = flags;
  const wantsPuzzle = [flags.length, flags.steps, flags.seed, flags.daily].some((flag) => flag !== undefined);
  if (from === undefined && to !== undefined) from = await ask('Start word: ', Boolean);
  else if (from === undefined && !wantsPuzzle) from = (await ask('Start word (Enter for a puzzle): ')) || undefined;
  if (from !== undefined) to ??= await ask('Target word: ', Boolean);

  const isSettled =
    flags.human === true || flags.computer === true || flags.daily !== undefined || flags.seats.length > 0;
  const who = isSettled
    ? ''
    : await ask('Who plays, human or computer? (h/c, Enter for human): ', (line) => /^(?:[hc]|$)/i.test(line));
  return { books: file === '' ? books : [file], from, to, computer: flags.computer ?? /^c/i.test(who) };
}

async function play(given: readonly string[], flags: WordStepFlags, prompt: Prompt): Promise<void> {
  const { books, from, to, computer } =
    flags.join === undefined
      ? await askWhatIsMissing(given, flags, prompt)
      : { ...flags, books: given, computer: false };
  const options = { from, to, length: flags.length, steps: flags.steps, undo: flags.undo };
  const table = await openTable(
    {
      kind: 'ladder',
      console: ladderConsole,
      books,
      flags: computer ? { ...flags, seats: [] } : flags,
      options,
    },
    computer ? undefined : prompt,
  );
  if (!computer) return new PlayLoop(table, ladderConsole, prompt, flags.json === true).run();

  if ((await table.view(0)).status !== 'over') orFail(await table.move(0, { type: 'solve' }));
  const { start, target, shortest, solution } = (await table.view(0)) as LadderGame;
  printLadder({ from: start, to: target }, { steps: shortest, path: solution }, flags.json === true);
}

/** Word Step at the terminal: it asks for whatever the flags left unsaid, and then the human or the computer plays. */
export async function playWordStep(books: readonly string[], flags: WordStepFlags): Promise<void> {
  try {
    await withPrompt(flags, (prompt) => play(books, flags, prompt));
  } catch (error) {
    if (!(error instanceof Left)) throw error;
  }
}
