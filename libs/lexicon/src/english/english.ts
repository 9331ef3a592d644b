import { readdirSync, readFileSync } from 'node:fs';
import { builtFile } from '@wordmill/runtime';

/** Words that the `an-array-of-english-words` package lacks, and entries of it that are no words. */
const ADDED = ['ew', 'ok'];
const DROPPED = ['ao', 'o', 'sj', 'u', 'ua', 'uk', 'y'];

/** Where the first line that is not before `word` starts, in an ASCII text whose lines are sorted and all ended. */
function placeOf(text: string, word: string): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const start = middle === 0 ? 0 : text.lastIndexOf('\n', middle - 1) + 1;
    const end = text.indexOf('\n', start);
    if (text.slice(start, end) < word) low = end + 1;
    else high = start;
  }
  return low;
}

/** The lines of such a text that begin with `prefix`. */
export function linesBeginning(text: string, prefix: string): string[] {
  const lines: string[] = [];
  for (
    let at = placeOf(text, prefix);
    at < text.length && text.startsWith(prefix, at);
    at += lines.at(-1)!.length + 1
  ) {
    lines.push(text.slice(at, text.indexOf('\n', at)));
  }
  return lines;
}

/** What the build writes to `dist/english`, by file name: the list a word a line, and the same for each length. */
export function englishFiles(): Map<string, string> {
  const listed = JSON.parse(readFileSync(require.resolve('an-array-of-english-words'), 'utf8')) as string[];
  const files = new Map<string, string>();
  for (const word of [...listed.filter((each) => !DROPPED.includes(each)), ...ADDED].sort()) {
    for (const name of ['all.txt', `${word.length}.txt`]) files.set(name, `${files.get(name) ?? ''}${word}\n`);
  }
  return files;
}

const wordsIn = (file: string): string[] => readFileSync(file, 'latin1').slice(0, -1).split('\n');

/** The words of the built-in `english` book, sorted. They are read afresh on each call, so keep the result. */
export function englishWords(): string[] {
  return wordsIn(builtFile('english', 'all.txt'));
}

/** Those of so many letters. */
export function englishWordsOfLength(length: number): string[] {
  const name = `${length}.txt`;
  return readdirSync(builtFile('english')).includes(name) ? wordsIn(builtFile('english', name)) : [];
}

/** The text of the built-in `english` book in UTF-8, one word a line. */
export function englishText(): Buffer {
  return readFileSync(builtFile('english', 'all.txt'));
}

let lines: string | undefined;

/** Whether the built-in `english` book has a lower-case word. */
export function isEnglishWord(word: string): boolean {
  lines ??= englishText().toString('latin1');
  return lines.startsWith(`${word}\n`, placeOf(lines, word)) && !word.includes('\n');
}
