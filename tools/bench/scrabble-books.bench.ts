import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { openFile } from '@wordmill/books';
import { BOOK_BONUS, type BotLevel, type ScrabbleGame, unwrap, wordChoice } from '@wordmill/contracts';
import { fileSource, prepareText } from '@wordmill/formats';
import type * as Games from '@wordmill/games';
import { inScratchFolder } from './dictionary-system';
import { machine, printTable } from './report';
import { bundled, cpuTime } from './scrabble-bundle';
import { NOVEL } from './scrabble-words';

const options = {
  games: { type: 'string', default: '100' },
  bots: { type: 'string', default: 'medium:medium' },
  bonus: { type: 'string', default: String(BOOK_BONUS) },
  alone: { type: 'boolean', default: false },
} as const;

type Table = Readonly<{ title: string; shelf: Games.Shelf; options: object }>;

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(0)}%`;

/** Whole games by the rules that a server plays by, so that every word of the bots passes the referee. */
async function selfPlay(games: typeof Games, table: Table, levels: string[], count: number): Promise<ScrabbleGame[]> {
  const kind = games.localScrabbleKind(table.shelf);
  const players = levels.map((level) => ({ bot: level as BotLevel }));
  const finished: ScrabbleGame[] = [];
  for (let seed = 0; seed < count; seed++) {
    const game = unwrap(await games.LocalGame.start(kind, table.shelf, { players, options: table.options, seed }));
    while (await game.moveBot());
    finished.push(game.view(null) as ScrabbleGame);
  }
  return finished;
}

async function rowOf({ title, shelf }: Table, finished: readonly ScrabbleGame[]): Promise<(string | number)[]> {
  const book = shelf.gameBooks[0]!;
  const kinds = await shelf.kinds(book);
  const plays = finished.flatMap(({ history }) => history.filter((entry) => entry.type === 'play'));
  const formed = plays.map(({ words }) => words.map(({ word }) => word.toLowerCase()));
  const isMarked = (word: string): boolean => kinds.kindOf(word) !== 'word';
  const marked = [...new Set(formed.flat().filter(isMarked))];
  if (marked.length > 0) console.log(`${book.name}, ${title}: ${marked.sort().join(' ')}\n`);
  const long = formed.map(([main]) => main!).filter((word) => word.length >= 4 && !isMarked(word));
  const points = finished.flatMap(({ players }) => players).reduce((sum, { score }) => sum + score, 0);
  return [
    book.name,
    title,
    plays.length,
    formed.filter((words) => words.some(isMarked)).length,
    percent(finished.filter(({ ending, bag }) => ending === 'scoreless' && bag > 0).length, finished.length),
    percent((await shelf.has([book], long)).filter(Boolean).length, plays.length),
    percent(plays.filter(({ bookBonus }) => bookBonus).length, plays.length),
    Math.round(points / finished.length / 2),
  ];
}

/**
 * How well books play, by the choice that the web app makes for an English one. `--alone` adds the book's own words.
 * `scrabble-books [FILE…] [--games 100] [--bots medium:medium] [--bonus 0,10,20] [--alone]`
 */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const games = await bundled<typeof Games>('games');
  const rows: (string | number)[][] = [];
  for (const file of positionals.length > 0 ? positionals : [NOVEL]) {
    await inScratchFolder(async (_, folder) => {
      const prepared = unwrap(await prepareText(await fileSource(file), { folder }));
      const book = { name: basename(file), open: openFile(file, prepared, { boilerplate: 'skip' }) };
      const [beside, alone] = [new games.Shelf([book, games.ENGLISH_BOOK]), new games.Shelf([book])];
      const tables: Table[] = values.bonus.split(',').map((bonus) => ({
        title: `any, bonus ${bonus}`,
        shelf: beside,
        options: { ...wordChoice('bonus', [book.name]).options, bookBonus: Number(bonus) },
      }));
      for (const words of values.alone ? ['fair', 'all'] : [])
        tables.push({ title: `the book's, ${words}`, shelf: alone, options: { words } });
      for (const table of tables)
        rows.push(await rowOf(table, await selfPlay(games, table, values.bots.split(':'), Number(values.games))));
    });
  }
  const header = [
    'Book',
    'Words',
    'Plays',
    'With a name, numeral or abbreviation',
    'Games that die',
    "The book's long words",
    'Earn the bonus',
    'Mean score',
  ];
  printTable(header, rows);
  console.log(`${values.games} games of ${values.bots} a row; ${(cpuTime() / 1000).toFixed(0)} s of CPU; ${machine()}`);
}
