import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import {
  type GameMove,
  gameRoutes,
  type NewGame,
  Problem,
  scrabbleBotRoutes,
  type ScrabbleOutcome,
  wordChoice,
  WordmillClient,
} from '@wordmill/contracts';
import { type Services, startServers, startServices, startStandalone } from '@wordmill/stack';
import { corpusFile } from './analysis-corpus';
import { fetchText, inScratchFolder, upload } from './dictionary-system';
import { mobyDick } from './moby-dick';
import { peakMegabytes, timeJob } from './pipeline-job';
import { machine, median, printTable } from './report';

const options = {
  games: { type: 'string', default: '1000' },
  bots: { type: 'string', default: '50' },
  megabytes: { type: 'string', default: '500' },
  seconds: { type: 'string', default: '20' },
  thinking: { type: 'string', default: '30' },
  only: { type: 'string' },
  mode: { type: 'string' },
} as const;

/** Somebody who plays a bot never waits for a rival, and so moves this much more often. */
const PACE_AGAINST_BOT = 2.5;
const PROMPT_MS = 250;

type Row = (string | number)[];
type Crowd = Readonly<{ games: number; bots: number; seconds: number; thinking: number; file: string }>;

/** The time and the status of each of some requests. */
class Timings {
  readonly times: number[] = [];
  readonly statuses: number[] = [];

  async of<T>(request: () => Promise<T>): Promise<T | undefined> {
    const began = performance.now();
    const answer = await request().catch((error: unknown) => {
      if (error instanceof Problem) return error;
      throw error;
    });
    this.times.push(performance.now() - began);
    this.statuses.push(answer instanceof Problem ? answer.status : 200);
    return answer instanceof Problem ? undefined : answer;
  }

  get slowest(): number {
    return Math.round(Math.max(...this.times));
  }

  /** Such as `98 × 200, 2 × 503`. */
  get answers(): string {
    const count = (status: number): number => this.statuses.filter((each) => each === status).length;
    return [...new Set(this.statuses)].map((status) => `${count(status)} × ${status}`).join(', ');
  }
}

/** Starts a game, and gives a function that takes a turn in it and one that makes any move. */
async function sitDown(client: WordmillClient, body: NewGame) {
  const { game, seats } = await client.call(gameRoutes.create, { body });
  const people = seats.flatMap(({ token }) => token ?? []);
  let turns = 0;
  const move = (made: GameMove, bearer = people[0]): Promise<{ outcome: object }> =>
    client.call(gameRoutes.move, { params: game, body: made, bearer });
  const takeTurn = async (timings: Timings): Promise<void> => {
    const [bearer, isBack] = [people[turns % people.length], turns++ % 2 === 1];
    const timed = (made: GameMove): Promise<{ outcome: object } | undefined> => timings.of(() => move(made, bearer));
    if (body.kind === 'shuffle') await timed({ type: 'reveal' });
    else if (body.kind === 'ladder') await timed(isBack ? { type: 'undo' } : { type: 'step', word: 'cord' });
    else {
      const [play] = ((await timed({ type: 'hint' }))?.outcome as ScrabbleOutcome | undefined)?.hints ?? [];
      await timed(play ? { type: 'play', ...play } : { type: 'pass' });
    }
  };
  return { move, takeTurn };
}

const { books, options: bonus } = wordChoice('bonus', ['moby']);
const SHUFFLE: NewGame = { kind: 'shuffle', books, options: { words: 'fair' } };
const LADDER: NewGame = { kind: 'ladder', books, options: { words: 'fair', from: 'cold', to: 'warm' } };
const SCRABBLE: NewGame = { kind: 'scrabble', books, options: { ...bonus, hints: true } };

/** Every game is played at a person's pace, a third of each kind, while large books go in one after another. */
async function crowd({ url }: Services, { games, bots, seconds, thinking, file }: Crowd): Promise<Row[]> {
  const client = new WordmillClient(url);
  const tables = [];
  for (let index = 0; index < games; index++) {
    const players = [{ name: 'North' }, { bot: (['easy', 'medium', 'hard'] as const)[index % 3] }];
    tables.push(
      await sitDown(client, index < bots ? { ...SCRABBLE, players } : [SHUFFLE, LADDER, SCRABBLE][index % 3]!),
    );
  }
  for (const { takeTurn } of [...tables.slice(0, 3), ...tables.slice(-3)]) await takeTurn(new Timings());

  const [moves, end] = [new Timings(), performance.now() + 1000 * seconds];
  let analysed = 0;
  const analysing = (async () => {
    for (; performance.now() < end; analysed++) await timeJob(url, file);
  })();
  const over = analysing.then(() => true);
  const playing = tables.map(async ({ takeTurn }, index) => {
    const pace = (1000 * thinking) / (index < bots ? PACE_AGAINST_BOT : 1);
    // The golden ratio spreads the first moves evenly.
    for (
      let wait = ((index * 0.618) % 1) * pace;
      !(await Promise.race([over, sleep(wait, false, { ref: false })]));
      wait = pace
    )
      await takeTurn(moves);
  });
  await Promise.all([analysing, ...playing]);
  const times = moves.times.toSorted((a, b) => a - b);
  const prompt = (100 * times.filter((time) => time <= PROMPT_MS).length) / times.length;
  const [middle, late] = [median(times), times[Math.floor(0.99 * times.length)]!].map(Math.round);
  return [[analysed, moves.answers, middle!, late!, moves.slowest, `${prompt.toFixed(1)}%`]];
}

/** Each heavy request, and what it does to somebody else's ladders, moves, listings and look-ups. */
async function heavy({ url, programs }: Services): Promise<Row[]> {
  const client = new WordmillClient(url);
  const spell = (_: unknown, n: number): string =>
    n
      .toString(4)
      .padStart(10, '0')
      .replace(/\d/g, (digit) => 'abcd'[Number(digit)]!);
  const list = (size: number, rack: string, limit: number): Promise<unknown> => {
    const board = Array.from({ length: size }, (_, row) =>
      (row === size >> 1 ? 'HORN'.padStart(row + 2, '.') : '').padEnd(size, '.'),
    );
    const body = { board, rack, limit, options: { size, rackSize: Math.max(7, rack.length) } };
    return client.fetch(scrabbleBotRoutes.moves, { body }).then((response) => response.arrayBuffer());
  };
  const ladder = (from: string, to: string, book: string): Promise<unknown> =>
    client.call(gameRoutes.ladder, { query: { from, to, books: [book] } });
  const [bystander, busy] = [
    await sitDown(client, SHUFFLE),
    await sitDown(client, { ...SHUFFLE, players: [{ name: 'One' }] }),
  ];
  const askAround = async (timings: Timings): Promise<void> => {
    await bystander.takeTurn(timings);
    await timings.of(() => ladder('cold', 'warm', 'english'));
    await timings.of(() => list(15, 'AEINRST', 10));
    await timings.of(() => fetchText(`${url}/v1/dictionary/word${timings.times.length}`));
  };
  await askAround(new Timings());
  await upload(url, 'abcd', Array.from({ length: 4 ** 10 }, spell).join('\n'));

  const rows: Row[] = [];
  for (const [title, count, ask] of [
    ['Nothing', 1, () => sleep(1000)],
    ['A ladder through a million words', 1, () => ladder('a'.repeat(10), 'd'.repeat(10), 'abcd')],
    ['100 moves of one game at once', 100, () => busy.move({ type: 'reveal' })],
    ['?????AERST on 25 × 25, ten at once', 10, () => list(25, '?????AERST', 100)],
    ['100,000 plays, three at once', 3, () => list(15, '???AERS', 100_000)],
  ] as const) {
    const [own, others] = [new Timings(), new Timings()];
    const over = Promise.all(Array.from({ length: count }, () => own.of<unknown>(ask))).then(() => true);
    do await askAround(others);
    while (!(await Promise.race([over, sleep(20, false)])));
    const peak = Math.max(...programs.map(peakMegabytes));
    rows.push([
      title,
      own.answers,
      own.slowest,
      others.answers,
      Math.round(median(others.times)),
      others.slowest,
      peak,
    ]);
  }
  return rows;
}

/** `games-load [FILE] [--games 1000] [--bots 50] [--megabytes 500] [--seconds 20] [--thinking 30] [--only crowd|heavy] [--mode one|distributed]` */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [games, bots, seconds] = [Number(values.games), Number(values.bots), Number(values.seconds)];
  const file = (): string => positionals[0] ?? corpusFile(Number(values.megabytes));
  const parts = {
    crowd: {
      header: ['Books analysed', 'Moves', 'Median, ms', '99%, ms', 'Slowest, ms', `Within ${PROMPT_MS} ms`],
      measure: (services: Services) =>
        crowd(services, { games, bots, seconds, thinking: Number(values.thinking), file: file() }),
    },
    heavy: {
      header: ['Heavy work', 'Its answers', 'Its time, ms', "Others' answers", 'Median, ms', 'Slowest, ms', 'Peak MB'],
      measure: heavy,
    },
  };
  console.log(`${machine()}\n`);
  for (const [part, { header, measure }] of Object.entries(parts)) {
    if ((values.only ?? part) !== part) continue;
    const rows: Row[] = [];
    for (const mode of values.mode ? [values.mode] : ['one', 'distributed']) {
      await inScratchFolder(async (variables, folder) => {
        const servers = mode === 'one' ? undefined : await startServers(folder);
        const services = await (servers ? startServices : startStandalone)({
          variables: { ...variables, ...servers?.urls },
        });
        try {
          await fetchText(`${services.url}/v1/books/english?wait=100`);
          await upload(services.url, 'moby', mobyDick());
          rows.push(...(await measure(services)).map((row) => [servers ? 'Distributed' : 'One process', ...row]));
        } finally {
          await services.stop();
          await servers?.stop();
        }
      });
    }
    printTable(['Mode', ...header], rows);
  }
}
