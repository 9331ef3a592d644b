import { ENGLISH, type GameKindName, parseInput, type Player, playerSchema } from '@wordmill/contracts';
import { ENGLISH_BOOK, type LocalBook, Shelf } from '@wordmill/games';
import { CommandError } from '../terminal/exit';
import { openPrompt, type Prompt } from '../terminal/prompt';
import { askChoice, chosenWords } from './choose-words';
import type { GameConsole } from './game-console';
import type { PlayFlags } from './play-flags';
import { PlayLoop } from './play-loop';
import { readBooks } from './read-books';
import type { GameServer } from './server-table';
import { localTable, type Table, type TableRequest } from './table';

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

/** Today where the player is, as 2026-01-05. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Which books a game takes, and all else about it. A person who has named a book but not its words is asked. */
async function settle(
  { kind, books: named, flags, options }: Play,
  languageOf: (book: string) => Promise<string | undefined>,
  prompt: Prompt | undefined,
): Promise<TableRequest & { books: readonly string[] }> {
  const given = Object.entries({ words: flags.words, ...options }).filter(([, value]) => value !== undefined);
  const daily = flags.daily === true ? today() : flags.daily;
  const request = {
    books: named,
    players: playersOf(flags),
    options: Object.fromEntries(given),
    seed: flags.seed,
    daily,
  };
  const isOpen = named.length > 0 && !named.includes(ENGLISH) && (options.bookBonus ?? options.words) === undefined;
  const asker = isOpen && prompt?.isTyped && !flags.json && daily === undefined ? prompt : undefined;
  if (!asker && flags.choice === undefined) return request;

  const own = named.find((book) => book !== ENGLISH);
  const about = { books: named, language: own && (await languageOf(own)) };
  const chosen = chosenWords(kind, flags.choice ?? (await askChoice(kind, about, asker!)), about);
  // A daily puzzle has options of its own.
  return { ...request, books: chosen.books, options: { ...(daily ? {} : chosen.options), ...request.options } };
}

async function serverAt(address: string, kind: GameKindName): Promise<GameServer> {
  return new (await import('./server-table')).GameServer(address, kind);
}

/** Starts or joins the game, here or on a server. */
export async function openTable(play: Play, prompt?: Prompt): Promise<Table> {
  const { kind, books: named, flags } = play;
  if (flags.server !== undefined) {
    const server = await serverAt(flags.server, kind);
    if (flags.join !== undefined) return server.join(flags.join, flags.seats[0]?.name);
    const { books, ...request } = await settle(play, (book) => server.languageOf(book), prompt);
    return server.create(books, request);
  }
  if (flags.join !== undefined) throw new CommandError('--join needs --server.');
  const read = await readBooks(named, flags);
  const bookOf = (name: string): LocalBook => read[named.indexOf(name)] ?? ENGLISH_BOOK;
  const { books, ...request } = await settle(play, async (book) => (await bookOf(book).open)?.language, prompt);
  const shelf = new Shelf(books.length > 0 ? books.map(bookOf) : read);
  return localTable(play.console.kind(shelf), shelf, request);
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

/** Plays a game from its first move to its last, or until the player leaves. */
export async function playGame(play: Play): Promise<Table> {
  // A book on standard input must be read before the prompt takes that over.
  const opened = play.books.includes('-') ? await openTable(play) : undefined;
  return withPrompt(play.flags, async (prompt) => {
    const table = opened ?? (await openTable(play, prompt));
    await new PlayLoop(table, play.console, prompt, play.flags.json === true).run();
    return table;
  });
}
