import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { STANDARD_RULES as rules } from '@wordmill/scrabble';
import type { BookWords, Lexicon, PlayList, Strategy } from '@wordmill/scrabble-bots';
import { machine, median, printTable } from './report';
import { type Bots, bundledBots, cpuTime } from './scrabble-bundle';
import { NOVEL, wordsOf } from './scrabble-words';

/** A line of a positions file. Where it says what the plays come to, the benchmark checks that too. */
type Case = Readonly<{ board: readonly string[]; rack: string; moves?: number; top?: number; scoreSum?: number }>;

const SELF_PLAY_GAMES = 10;
const PASSES = 7;
const ALL = 100_000;

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const started = cpuTime();
  const result = work();
  return [result, cpuTime() - started];
}

function readCases(file: string): Case[] {
  const lines = readFileSync(file, 'utf8').trim().split(/\s*\n/);
  return lines.map((line) => JSON.parse(line) as Case);
}

function selfPlayCases(bots: Bots, lexicon: Lexicon): Case[] {
  const cases: Case[] = [];
  const hard = bots.botOf(lexicon, 'hard');
  const recorder: Strategy = (situation, random) => {
    cases.push({ board: situation.board, rack: situation.rack });
    return hard(situation, random);
  };
  for (let game = 0; game < SELF_PLAY_GAMES; game++) bots.playOut(rules, [recorder, recorder], `bench ${game}`);
  return cases;
}

function compile(bots: Bots, name: string, book: BookWords): [Lexicon, (string | number)[]] {
  const [lexicon, time] = timed(() => bots.compileLexicon([book], rules.tiles));
  const peak = process.resourceUsage().maxRSS / 1024;
  const size = bots.writeLexicon(lexicon).length / 1024;
  return [
    lexicon,
    [name, book.words.length, `${time.toFixed(0)} ms`, `${size.toFixed(0)} KB`, `${peak.toFixed(0)} MB`],
  ];
}

function agrees({ moves, top, scoreSum }: Case, list: PlayList): boolean {
  const sum = list.moves.reduce((total, { score }) => total + score, 0);
  return moves === list.total && top === (list.moves[0]?.score ?? 0) && scoreSum === sum;
}

/** Times compiling and move generation in CPU time: `scrabble [POSITIONS.jsonl] [--words FILE]`. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { words: { type: 'string' } } });
  const bots = await bundledBots();
  // The novel goes first, as the worst case: it pays for warming the compiler up.
  const [, novelRow] = compile(bots, 'Moby-Dick', wordsOf(NOVEL));
  const [lexicon, listRow] = compile(bots, values.words ?? 'english', wordsOf(values.words));
  printTable(['Compiling', 'Words', 'CPU', 'File', 'Peak of the process'], [novelRow, listRow]);

  const cases = positionals[0] === undefined ? selfPlayCases(bots, lexicon) : readCases(positionals[0]);
  const list = ({ board, rack }: Case, limit: number): PlayList => {
    const result = bots.listPlays(lexicon, { rules, board, rack }, limit);
    if (!result.ok) throw new Error(result.error.detail);
    return result.value;
  };
  const rows = [ALL, 10].map((limit) => {
    const passes = Array.from({ length: PASSES }, () =>
      timed(() => cases.reduce((sum, one) => sum + list(one, limit).total, 0)),
    );
    const mean = median(passes.map(([, time]) => time)) / cases.length;
    const plays = passes[0]![0] / cases.length;
    return [
      limit === ALL ? 'every play, written and sorted' : `the best ${limit}`,
      cases.length,
      plays.toFixed(0),
      `${mean.toFixed(2)} ms`,
    ];
  });
  printTable(['Listing', 'Positions', 'Mean plays', 'Mean CPU'], rows);

  const known = cases.filter(({ moves }) => moves !== undefined);
  const right = known.filter((one) => agrees(one, list(one, ALL))).length;
  if (known.length > 0)
    console.log(`${right} of ${known.length} positions agree with the file's count, top score and sum.`);
  if (right < known.length) {
    console.log('Name the word list that the file was made with: --words FILE');
    process.exitCode = 1;
  }
  console.log(machine());
}
