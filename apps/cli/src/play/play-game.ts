import { type GameKindName, parseInput, type Player, playerSchema } from '@wordmill/contracts';
import { CommandError } from '../terminal/exit';
import { openPrompt, type Prompt } from '../terminal/prompt';
import type { GameConsole } from './game-console';
import { openShelf } from './open-shelf';
import type { PlayFlags } from './play-flags';
import { PlayLoop } from './play-loop';
import { GameServer } from './server-table';
import { localTable, type Table } from './table';

/** A game to play, as the command line gave it. */
export interface Play {
  readonly kind: GameKindName;
  readonly console: GameConsole;
  readonly books: readonly string[];
  readonly flags: PlayFlags;
  /** As the API takes them. Those that are `undefined` are left out. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** The seats that the flags name. Unless the user is named or only watches, they get the first one. */
function playersOf({ seats, watch }: PlayFlags): Player[] | undefined {
  if (seats.length === 0 && watch) throw new CommandError('--watch needs players to watch: add --bot or --open.');
  if (seats.length === 0) return undefined;
  const players = seats.map((seat) => parseInput(playerSchema, seat, '--player'));
  return watch || players.some(({ name }) => name !== undefined) ? players : [{ name: 'Player 1' }, ...players];
}

/** Starts or joins the game, here or on a server. */
export async function openTable({ kind, console, books, flags, options }: Play): Promise<Table> {
  if (flags.join !== undefined) {
    if (flags.server === undefined) throw new CommandError('--join needs --server.');
    return new GameServer(flags.server, kind).join(flags.join, flags.seats[0]?.name);
  }
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const request = { players: playersOf(flags), options: given, seed: flags.seed };
  if (flags.server !== undefined) return new GameServer(flags.server, kind).create(books, request);
  const shelf = await openShelf(books, flags);
  return localTable(console.kind(shelf), shelf, request);
}

/** Lends a prompt. With `--json` it writes to standard error, so that standard output is JSON alone. */
export async function withPrompt<T>(
  { json }: Pick<PlayFlags, 'json'>,
  use: (prompt: Prompt) => Promise<T>,
): Promise<T> {
  const prompt = openPrompt(process.stdin, json ? process.stderr : process.stdout);
  try {
    return await use(prompt);
  } finally {
    prompt.close();
  }
}

/** Plays a game from its first move to its last. */
export async function playGame(play: Play): Promise<void> {
  const table = await openTable(play);
  await withPrompt(play.flags, (prompt) => new PlayLoop(table, play.console, prompt, play.flags.json === true).run());
}
