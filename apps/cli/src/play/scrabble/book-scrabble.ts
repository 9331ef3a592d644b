import { writeFile } from 'node:fs/promises';
import type { ScrabbleReview } from '@wordmill/contracts';
import { colour } from '../../terminal/colour';
import { CommandError } from '../../terminal/exit';
import type { PlayFlags } from '../play-flags';
import { playGame } from '../play-game';
import { scrabbleConsole } from './scrabble-console';

export interface ScrabbleFlags extends PlayFlags {
  readonly rules?: string;
  readonly challenge?: string;
  readonly tiles?: string;
  readonly size?: number;
  readonly bookBonus?: number;
  readonly hints?: boolean;
  readonly clock?: Readonly<{ seconds: number; increment: number }>;
  readonly overtime?: number;
  readonly daysPerMove?: number;
  readonly playOn?: boolean;
  readonly options?: string;
  readonly review?: boolean;
  readonly record?: string;
}

const MISSES_SHOWN = 3;

/** The game options in a JSON file, however it was saved. The game checks what they say. */
async function readOptionsFile(file: string): Promise<object> {
  const { text } = await (await import('../../terminal/open-text')).readText(file, {});
  let options: unknown;
  try {
    options = JSON.parse(text);
  } catch (error) {
    throw new CommandError(`${file} is not JSON: ${(error as SyntaxError).message}`);
  }
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  throw new CommandError(`${file} must hold an object of options, such as {"rackSize": 8}.`);
}

async function optionsOf(flags: ScrabbleFlags): Promise<Record<string, unknown>> {
  const { rules, challenge, tiles, size, words, bookBonus, hints, overtime, daysPerMove, playOn } = flags;
  if (overtime !== undefined && !flags.clock) throw new CommandError('--overtime needs --clock.');
  const clock = flags.clock && { ...flags.clock, overtime: 60 * (overtime ?? 0) };
  const given = Object.entries({ rules, challenge, tiles, size, words, bookBonus, hints, clock, daysPerMove, playOn });
  const inFile = flags.options === undefined ? {} : await readOptionsFile(flags.options);
  return { ...inFile, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}

function missText({ rack, type, played, score, best, exchange, missed }: ScrabbleReview['turns'][number]): string {
  const made = played ? `${played.at} ${played.word} for ${score}` : type === 'pass' ? 'a pass' : 'an exchange';
  const kept = best?.leave ? `, keeping ${best.leave},` : '';
  const better =
    exchange || !best ? `exchanging ${exchange ?? ''}` : `${best.at} ${best.word} for ${best.score}${kept}`;
  return `  With ${rack}, ${made}: ${better} was better by ${missed}.`;
}

function reviewText({ players, turns }: ScrabbleReview): string {
  const worstOf = (seat: number): ScrabbleReview['turns'] =>
    turns
      .filter((turn) => turn.seat === seat && turn.missed > 0)
      .sort((one, other) => other.missed - one.missed)
      .slice(0, MISSES_SHOWN);
  return players
    .flatMap(({ name, missed }, seat) => [
      colour.bold(`${name} missed ${missed} in all.`),
      ...worstOf(seat).map(missText),
    ])
    .join('\n');
}

/** Book Scrabble at the terminal, and once it is over, its review and its record. */
export async function playScrabble(books: readonly string[], flags: ScrabbleFlags): Promise<void> {
  const table = await playGame({
    kind: 'scrabble',
    console: scrabbleConsole,
    books,
    flags,
    options: await optionsOf(flags),
  });
  const { review, record, json } = flags;
  if (!review && record === undefined) return;
  if ((await table.view(null)).status !== 'over') {
    console.error('The game is not over, so it has no review or record yet.');
    return;
  }
  if (review) console.log(json ? JSON.stringify(await table.review()) : reviewText(await table.review()));
  if (record === undefined) return;
  const gcg = await table.record();
  await writeFile(record, gcg).catch((error: unknown) => {
    // A game without a server would otherwise be lost.
    console.error(gcg);
    throw new CommandError(`${record}: ${(error as Error).message}`);
  });
}
