import type { BotLevel, Player, WordChoice } from '@wordmill/contracts';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addReadingFlags, type ReadingFlags } from '../terminal/reading-flags';

/** The flags that every game takes. */
export interface PlayFlags extends ReadingFlags {
  /** From `--player`, `--bot` and `--open`, in the order given. */
  readonly seats: readonly Player[];
  readonly watch?: boolean;
  readonly choice?: WordChoice;
  readonly words?: string;
  readonly seed?: string;
  /** A day, or `true` for today. */
  readonly daily?: string | true;
  readonly server?: string;
  readonly join?: string;
  readonly json?: boolean;
}

const LEVELS: readonly string[] = ['easy', 'medium', 'hard'] satisfies BotLevel[];

/** A flag's value as a whole number. */
export function wholeNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value.trim())) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

/** A flag that takes one of some words. The first is what holds without it. */
export function oneOf(flag: string, about: string, choices: readonly string[]): Option {
  return new Option(flag, `${about} (default: ${choices[0]!})`).choices(choices);
}

export const wordsFlag = (): Option =>
  oneOf('--words <which>', 'fair leaves out names, numerals and abbreviations', ['all', 'fair']);

export const dailyFlag = (): Option =>
  new Option('--daily [day]', "today's puzzle, the same for everyone, or that of a day such as 2026-01-05").conflicts([
    'seed',
    'join',
  ]);

/** Adds a game to `wordmill play`, with the books and the flags that every game takes. */
export function addGame(play: Command, name: string): Command {
  const seats: Player[] = [];
  const addBot = (level: string): void => {
    if (!LEVELS.includes(level)) throw new InvalidArgumentError('A bot is easy, medium or hard.');
    seats.push({ bot: level as BotLevel });
  };
  const command = play
    .command(name)
    .argument(
      '[books...]',
      'files, or with --server the names of books; emma.txt/1-3 is three chapters; "english" is built in (default: english)',
    )
    .addOption(
      new Option(
        '--choice <words>',
        "fair words: any, with a bonus for the book's; the book's alone; or the dictionary's (a terminal asks)",
      ).choices(['bonus', 'book', 'dictionary'] satisfies WordChoice[]),
    )
    .addOption(wordsFlag())
    .option('-p, --player <name>', 'a player at this keyboard; repeat it for more', (name) => void seats.push({ name }))
    .option('-b, --bot <level>', 'a computer player: easy, medium or hard', addBot)
    .option('--open', 'a seat for somebody to join (with --server)')
    .on('option:open', () => seats.push({ open: true }))
    .option('--watch', 'take no seat yourself')
    .option('--seed <seed>', 'any text: the same seed gives the same game')
    .option('--server <url>', 'play on a server; its key, if any, is read from WORDMILL_API_KEY')
    .option('--join <game:code>', 'take an open seat, or go back to a game (with --server)')
    .option('--json', 'print each event as a line of JSON')
    .setOptionValue('seats', seats);
  return addReadingFlags(command);
}
