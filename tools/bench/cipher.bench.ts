import { spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode, learnLanguage, rankKeys } from '@wordmill/cipher';
import { unwrap } from '@wordmill/contracts';
import { seededRandom } from '@wordmill/kernel';
import { englishFrequencies } from '@wordmill/lexicon';
import { builtFile } from '@wordmill/runtime';
import { mobyDick } from './moby-dick';
import { machine, median, printTable } from './report';

const SNIPPETS = 2000;
const MEGABYTES = 1000;
const ROUNDS = 3;

function measureCracking(text: string): void {
  const model = unwrap(learnLanguage([englishFrequencies()]));
  const random = seededRandom('cipher');
  const rows = [6, 10, 20, 40].map((letters) => {
    const pattern = new RegExp(`([^a-z]*[a-z]){${letters}}`, 'y');
    let [right, sure, sureButWrong] = [0, 0, 0];
    for (let i = 0; i < SNIPPETS; i++) {
      pattern.lastIndex = random.below(text.length - 1000);
      const key = random.below(26);
      const { keys, notice } = rankKeys(encode(pattern.exec(text)![0], key), model);
      if (keys[0]!.key === key) right++;
      if (!notice) sure++;
      if (!notice && keys[0]!.key !== key) sureButWrong++;
    }
    return [letters, ...[right, sure, sureButWrong].map((count) => `${((100 * count) / SNIPPETS).toFixed(1)}%`)];
  });
  printTable(['Letters', 'Right', 'Sure', 'Sure but wrong'], rows);
}

function secondsOf([command, ...args]: readonly string[], file: string): number {
  const input = openSync(file, 'r');
  const began = performance.now();
  const { status } = spawnSync(command!, args, { stdio: [input, 'ignore', 'inherit'] });
  closeSync(input);
  if (status !== 0) throw new Error(`${command!} failed.`);
  return (performance.now() - began) / 1000;
}

function measureFilter(text: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'wordmill-bench-'));
  try {
    const [file, bytes] = [join(folder, 'text'), Buffer.from(text)];
    for (let size = 0; size < MEGABYTES * 1e6; size += bytes.length) appendFileSync(file, bytes);
    const commands = [
      ['tr', 'a-z', 'd-za-c'],
      [process.execPath, builtFile('apps/cli/main.js'), 'encode', '--key', '3'],
    ];
    const rounds = Array.from({ length: ROUNDS }, () => commands.map((command) => secondsOf(command, file)));
    const [tr, ours] = commands.map((_, i) => median(rounds.map((round) => round[i]!))) as [number, number];
    printTable(
      [`${MEGABYTES} MB`, 'Seconds', 'Speed against tr'],
      [
        ['tr', tr.toFixed(2), '1.00'],
        ['wordmill encode', ours.toFixed(2), (tr / ours).toFixed(2)],
      ],
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** How often cracking is right on snippets of Moby Dick, and the filter's speed against `tr`. */
export function run(): void {
  const text = mobyDick().replace(/\s+/g, ' ');
  console.log(`${machine()}\n`);
  measureCracking(text);
  measureFilter(text);
}
