import { readFileSync } from 'node:fs';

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

/** The list, a word a line. Its JSON is edited as bytes, since making a string of each word takes ten times as long. */
function readLines(): string {
  const bytes = readFileSync(require.resolve('an-array-of-english-words'));
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte >= 0x61 && byte <= 0x7a) bytes[length++] = byte;
    else if (byte === 0x2c || byte === 0x5d) bytes[length++] = 0x0a;
  }
  const listed = bytes.toString('latin1', 0, length);
  let [lines, from] = ['', 0];
  for (const word of [...ADDED, ...DROPPED].sort()) {
    const [at, isAdded] = [placeOf(listed, word), ADDED.includes(word)];
    lines += listed.slice(from, at) + (isAdded ? `${word}\n` : '');
    from = isAdded ? at : at + word.length + 1;
  }
  return lines + listed.slice(from);
}

/** The words of the built-in `english` book, sorted. They are read afresh on each call, so keep the result. */
export function englishWords(): string[] {
  return readLines().slice(0, -1).split('\n');
}

/** Those of so many letters. */
export function englishWordsOfLength(length: number): string[] {
  return readLines().match(new RegExp(`^[a-z]{${length}}$`, 'gm')) ?? [];
}

/** The text of the built-in `english` book in UTF-8, one word a line. */
export function englishText(): Buffer {
  return Buffer.from(readLines(), 'latin1');
}

let lines: string | undefined;

/** Whether the built-in `english` book has a lower-case word. */
export function isEnglishWord(word: string): boolean {
  lines ??= readLines();
  return lines.startsWith(`${word}\n`, placeOf(lines, word)) && !word.includes('\n');
}
