import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { builtFile } from '@wordmill/runtime';
import type { Stats } from '@wordmill/text';
import { cachedFile, corpusFile, joined } from './analysis-corpus';
import { SHAPES } from './analysis-shapes';
import { analyseCommand, type CommandLine, race, runOnce, runWithPeak, wordmillCommand } from './analysis-timing';
import { inScratchFolder } from './dictionary-system';
import { MOBY_DICK_FOLDER } from './moby-dick';
import { machine, printTable } from './report';

const ROUNDS = 5;
const MEGABYTES = 500;
const FREQUENCIES = '{ for (i = 1; i <= NF; i++) seen[tolower($i)]++ } END { for (word in seen) n++; print n }';

const inSeconds = (seconds: number): string => `${seconds.toFixed(2)} s`;
const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
const megabytesOf = (file: string): number => statSync(file).size / 1e6;
const wc = (file: string): CommandLine => ['wc', '-w', file];

function isInstalled(program: string): boolean {
  return runOnce(['sh', '-c', `command -v ${program}`]).status === 0;
}

function againstPeers(file: string): void {
  // This also brings the file into the page cache.
  const { stdout, stderr, status } = runOnce(analyseCommand(file));
  if (status !== 0) throw new Error(stderr);
  const { words, distinct } = JSON.parse(stdout) as Stats;
  const peerWords = parseInt(runOnce(wc(file)).stdout);
  console.log(`${megabytesOf(file).toFixed(0)} MB: ${words} words (wc -w: ${peerWords}), ${distinct} distinct\n`);

  const entrants: [string, CommandLine][] = [
    ['`wc -w`', wc(file)],
    ['`wordmill analyse`', analyseCommand(file)],
    ['`wordmill analyse --threads 1`', analyseCommand(file, '--threads', '1')],
  ];
  if (megabytesOf(file) < 100 && isInstalled('mawk'))
    entrants.push(['`mawk`, word frequencies', ['mawk', FREQUENCIES, file]]);
  const seconds = race(
    entrants.map(([, command]) => command),
    ROUNDS,
  );
  printTable(
    ['Command', 'Time', 'Against `wc -w`'],
    entrants.map(([name], i) => [name, inSeconds(seconds[i]!), times(seconds[i]! / seconds[0]!)]),
  );
}

function bySpelling(): void {
  const spellings = ['english', 'french', 'russian'] as const;
  const files = spellings.map((spelling) => corpusFile(MEGABYTES, spelling));
  const commands = files.map((file, i) => analyseCommand(file, '--language', ['en', 'fr', 'ru'][i]!));
  const seconds = race(commands, ROUNDS);
  const perByte = files.map((file, i) => seconds[i]! / megabytesOf(file));
  printTable(
    [`Spelling, ${MEGABYTES} MB`, 'Time', 'Against English, for each byte'],
    spellings.map((spelling, i) => [spelling, inSeconds(seconds[i]!), times(perByte[i]! / perByte[0]!)]),
  );
}

function bySize(sizes: readonly number[]): void {
  const commands = sizes.map((megabytes) => analyseCommand(corpusFile(megabytes)));
  const runs = commands.map(runWithPeak);
  const seconds = race(commands, ROUNDS);
  printTable(
    ['Size', 'Distinct words', 'Time', 'Against the row above', 'Peak memory'],
    runs.map(({ stdout, megabytes }, i) => [
      `${sizes[i]!} MB`,
      (JSON.parse(stdout) as Stats).distinct,
      inSeconds(seconds[i]!),
      i === 0 ? '' : times(seconds[i]! / seconds[i - 1]!),
      `${megabytes} MB`,
    ]),
  );
}

function byShape(): void {
  const rows = SHAPES.map(([name, size, shape]) => {
    const runOn = (megabytes: number) =>
      runWithPeak(analyseCommand(cachedFile(name.replaceAll(' ', '-'), megabytes, shape)));
    const [tenth, whole] = [runOn(size / 10), runOn(size)];
    const time = inSeconds(whole.seconds) + (whole.status === 0 ? '' : ', refused');
    return [`${name}, ${size} MB`, time, times(whole.seconds / tenth.seconds), `${whole.megabytes} MB`];
  });
  printTable(['Shape', 'Time', 'Against a tenth of it', 'Peak memory'], rows);
}

function startUp(): void {
  const [chapter, novel] = [`${MOBY_DICK_FOLDER}/chapter_1.txt`, `${MOBY_DICK_FOLDER}/data.txt`];
  const runs = [
    ['analyse', chapter],
    ['analyse', novel],
    ['crack', chapter],
    ['ladder', 'cold', 'warm'],
    ['play', 'scrabble'],
    ['play', 'shuffle'],
    ['play', 'shuffle', novel],
  ];
  const [bare, ...seconds] = race([[process.execPath, '-e', ''], ...runs.map(wordmillCommand)], 3 * ROUNDS);
  printTable(
    ['Run', `Over bare \`node\`, which takes ${Math.round(1000 * bare!)} ms`],
    runs.map((words, i) => [
      words.map((word) => basename(word)).join(' '),
      `${Math.round(1000 * (seconds[i]! - bare!))} ms`,
    ]),
  );
}

const SECTIONS: Readonly<Record<string, () => void>> = {
  peers: () => againstPeers(corpusFile(MEGABYTES)),
  spellings: bySpelling,
  sizes: () => bySize([MEGABYTES / 10, MEGABYTES]),
  shapes: byShape,
  'start-up': startUp,
};
/** Left out unless asked for, since it writes 5 GB to the temporary folder. */
const HUGE = { huge: () => bySize([MEGABYTES / 10, MEGABYTES, 10 * MEGABYTES]) };

/**
 * Times `wordmill analyse`. Each argument is a section, or a file or folder to race the peers on, `--copies` times over;
 * none means every section.
 */
export async function run(args: string[]): Promise<void> {
  if (!existsSync(builtFile('apps/cli/main.js'))) throw new Error('Run `npm run build` first.');
  const options = { copies: { type: 'string', default: '1' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  console.log(`${machine()}\n`);
  const sections = new Map(Object.entries({ ...SECTIONS, ...HUGE }));
  for (const wanted of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
    const section = sections.get(wanted);
    if (section) section();
    else if (existsSync(wanted))
      await inScratchFolder((_, folder) =>
        againstPeers(joined(wanted, Number(values.copies), join(folder, 'all.txt'))),
      );
    else throw new Error(`${wanted} is not a file, a folder or one of ${[...sections.keys()].join(', ')}.`);
  }
}
