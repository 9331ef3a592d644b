import { readFileSync } from 'node:fs';

/** Words that the `an-array-of-english-words` package lacks, and entries of it that are no words. */
const ADDED = ['ew', 'ok'];
const DROPPED = new Set(['ao', 'o', 'sj', 'u', 'ua', 'uk', 'y']);

const readList = (): string => readFileSync(require.resolve('an-array-of-english-words'), 'latin1');
const corrected = (listed: readonly string[], added: readonly string[]): string[] =>
  [...listed.filter((word) => word.length > 2 || !DROPPED.has(word)), ...added].sort();

/** The words of the built-in `english` book, sorted. They are read afresh on each call, so keep the result. */
export function englishWords(): string[] {
  return corrected(JSON.parse(readList()) as string[], ADDED);
}

/** Those of so many letters. Picking them out of the file is far quicker than parsing it. */
export function englishWordsOfLength(length: number): string[] {
  const listed = readList().match(new RegExp(`"[a-z]{${length}}"`, 'g')) ?? [];
  return corrected(
    listed.map((quoted) => quoted.slice(1, -1)),
    ADDED.filter((word) => word.length === length),
  );
}

/** The text of the built-in `english` book in UTF-8, one word a line. */
export function englishText(): Buffer {
  return Buffer.from(`${englishWords().join('\n')}\n`);
}

/** The lines that begin with `prefix`, in an ASCII text whose lines are sorted and all ended. */
export function linesBeginning(text: string, prefix: string): string[] {
  const lineAt = (start: number): string => text.slice(start, text.indexOf('\n', start));
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const start = middle === 0 ? 0 : text.lastIndexOf('\n', middle - 1) + 1;
    const line = lineAt(start);
    if (line < prefix) low = start + line.length + 1;
    else high = start;
  }
  const lines: string[] = [];
  for (let line; low < text.length && (line = lineAt(low)).startsWith(prefix); low += line.length + 1) lines.push(line);
  return lines;
}

let listed: string | undefined;

/** Whether the built-in `english` book has a lower-case word. */
export function isEnglishWord(word: string): boolean {
  // With a space at each end of line, a whole word is a prefix of its own line alone.
  listed ??= `${englishWords().join(' \n')} \n`;
  return linesBeginning(listed, `${word} `).length > 0;
}
