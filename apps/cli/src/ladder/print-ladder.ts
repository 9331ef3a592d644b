import type { LadderAnswer } from '@wordmill/contracts';
import { colour } from '../terminal/colour';
import { EXIT } from '../terminal/exit';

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
